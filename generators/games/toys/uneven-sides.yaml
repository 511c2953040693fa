# One piece type that moves differently for each side.
name: uneven-sides
extends: plain.yaml
pieces:
  rook:
    moves: { white: R, black: BN }
start: 3rk/5/5/5/K1R2 w - - 0 1
