# Riders of atoms other than W and F.
name: riders
extends: plain.yaml
board: { files: 8, ranks: 8 }
pieces:
  guard: { letter: G, moves: W }
  nightrider: { letter: N, moves: NN }
  dabbabarider: { letter: D, moves: DD }
  alfilrider: { letter: A, moves: A0 }
  camelrider: { letter: C, moves: CC }
start: 2cadnrk/6gg/8/8/8/8/GG6/KRNDAC2 w - - 0 1
