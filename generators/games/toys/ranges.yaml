# Riders with a limit.
name: ranges
extends: plain.yaml
board: { files: 7, ranks: 7 }
pieces:
  guard: { letter: G, moves: W }
  short rook: { letter: S, moves: R2 }
  short bishop: { letter: B, moves: B3 }
  short nightrider: { letter: N, moves: N2 }
start: 2nbsrk/5gg/7/7/7/GG5/KRSBN2 w - - 0 1
