# A royal piece that rides, and may cross attacked squares.
name: royal-rider
extends: plain.yaml
pieces:
  king: { moves: Q }
start: 2rk1/5/5/5/KR3 w - - 0 1
