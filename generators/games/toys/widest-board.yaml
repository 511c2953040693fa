# Sixteen files by three ranks.
name: widest-board
extends: plain.yaml
board: { files: 16, ranks: 3 }
pieces:
  camel: { letter: C, moves: CN }
start: 13crk/16/KRC13 w - - 0 1
