# Shogi's limits on dropping a pawn: not on a dead square, not on its own file, not to mate.
name: drops-shogi
extends: promotion-pair.yaml
pieces:
  pawn:
    drop: { fileLimit: 1, mayNotMate: true }
hands: { captures: true }
start: 3rk/3pp/5/PP3/KR3[PPpp] w - - 0 1
