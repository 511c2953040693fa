# No promotion to a piece of which the side has enough.
name: promotion-limits
extends: promotion-choice.yaml
pieces:
  pawn:
    promotion:
      limits: { rook: 1, knight: 1 }
