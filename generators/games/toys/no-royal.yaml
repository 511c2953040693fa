# No piece is royal, so there is no check.
name: no-royal
extends: plain.yaml
royal: null
endings: { stalemate: loss }
