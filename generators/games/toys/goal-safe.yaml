# Any piece on the far rank wins, if it is not attacked.
name: goal-safe
extends: plain.yaml
pieces:
  rook: { moves: R2 }
endings:
  goal: { region: last rank, safe: true }
