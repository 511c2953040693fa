# A fixed pair that must promote, under a limit.
name: promotion-forced
extends: promotion-pair.yaml
pieces:
  rook:
    promotion: { mandatory: true }
  pawn:
    promotion:
      mandatory: true
      limits: { promoted pawn: 1 }
