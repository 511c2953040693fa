# A deep zone where a pawn may wait, but not to the end.
name: promotion-optional
extends: promotion-choice.yaml
pieces:
  pawn:
    deadSquares: last rank
    promotion: { zone: last 3 ranks, mandatory: false }
