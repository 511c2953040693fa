# Moves, captures among them, from the home squares only.
name: initial-moves
extends: plain.yaml
pieces:
  sprinter: { letter: P, moves: fWifNifmR3, home: rank 2 }
board: { ranks: 6 }
start: 3rk/1pppp/5/5/PPPP1/KR3 w - - 0 1
