# The atoms that reach three squares.
name: long-leaps
extends: plain.yaml
board: { files: 7, ranks: 7 }
pieces:
  guard: { letter: G, moves: W }
  threeleaper: { letter: H, moves: H }
  camel: { letter: C, moves: C }
  zebra: { letter: Z, moves: Z }
  tripper: { letter: T, moves: G }
start: 1tzchrk/5gg/7/7/7/GG5/KRHCZT1 w - - 0 1
