# Only Black has a royal piece.
name: one-royal
extends: plain.yaml
start: 3rk/5/5/5/RRR2 w - - 0 1
