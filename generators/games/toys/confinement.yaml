# Pieces that keep to a region, which a rider may cross.
name: confinement
extends: plain.yaml
pieces:
  rook: { confinedTo: not rank 3 }
  king: { confinedTo: first 2 ranks }
  bishop: { letter: B, moves: BW, confinedTo: ranks 1-4 }
start: 2brk/5/5/5/KRB2 w - - 0 1
