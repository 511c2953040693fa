# A promoted piece is captured as the pawn it was.
name: drops-crazyhouse
extends: promotion-choice.yaml
pieces:
  pawn:
    drop: { region: [not first rank, not last rank] }
hands: { captures: true }
