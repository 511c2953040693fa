# The kings may not see each other.
name: facing-royals
extends: plain.yaml
royalsMayNotFace: true
