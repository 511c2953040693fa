# Hops to the square just behind a screen.
name: grasshoppers
extends: plain.yaml
board: { files: 6, ranks: 6 }
pieces:
  guard: { letter: G, moves: W }
  grasshopper: { letter: H, moves: gQ }
  knight hopper: { letter: N, moves: gNNmW }
start: 2nhrk/4gg/6/6/GG4/KRHN2 w - - 0 1
