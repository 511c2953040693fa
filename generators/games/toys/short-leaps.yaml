# The atoms that reach at most two squares.
name: short-leaps
extends: plain.yaml
board: { files: 6, ranks: 6 }
pieces:
  guard: { letter: G, moves: W }
  fers: { letter: F, moves: F }
  dabbaba: { letter: D, moves: D }
  knight: { letter: N, moves: N }
  alfil: { letter: A, moves: A }
start: andfrk/4gg/6/6/GG4/KRFDNA w - - 0 1
