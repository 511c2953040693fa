# A capture is compulsory, en passant too.
name: must-capture
extends: en-passant.yaml
mustCapture: true
