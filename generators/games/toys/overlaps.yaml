# Terms that give the same move more than once.
name: overlaps
extends: plain.yaml
board: { files: 6, ranks: 6 }
pieces:
  guard: { letter: G, moves: W }
  heavy rook: { letter: H, moves: RWD }
  cannon rook: { letter: C, moves: RpR }
  two knights: { letter: N, moves: N nN N2 }
start: 1nchrk/4gg/6/6/GG4/KRHCN1 w - - 0 1
