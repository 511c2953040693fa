# Three files by three ranks.
name: smallest-board
extends: plain.yaml
board: { files: 3, ranks: 3 }
pieces:
  rook: { moves: W }
start: 1rk/3/KR1 w - - 0 1
