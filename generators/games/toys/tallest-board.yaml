# Three files by sixteen ranks.
name: tallest-board
extends: plain.yaml
board: { files: 3, ranks: 16 }
pieces:
  nightrider: { letter: N, moves: NN }
start: nrk/3/3/3/3/3/3/3/3/3/3/3/3/3/3/KRN w - - 0 1
