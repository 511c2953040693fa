# Hops over a screen, to any distance.
name: cannons
extends: plain.yaml
board: { files: 6, ranks: 6 }
pieces:
  guard: { letter: G, moves: W }
  cannon: { letter: C, moves: mRcpR }
  vao: { letter: V, moves: mBcpB }
  hopper: { letter: H, moves: pQ2 }
start: 1hvcrk/4gg/6/6/GG4/KRCVH1 w - - 0 1
