# Leaps that a piece on the way blocks.
name: lame-leaps
extends: plain.yaml
board: { files: 7, ranks: 7 }
pieces:
  guard: { letter: G, moves: W }
  horse: { letter: H, moves: nN }
  elephant: { letter: E, moves: nAnD }
  long elephant: { letter: Z, moves: nZ }
  lame camel: { letter: C, moves: nCnH }
start: 1czehrk/5gg/7/7/7/GG5/KRHEZC1 w - - 0 1
