# The base of the other toys: two kings and two rooks, and no special rule.
name: plain
board: { files: 5, ranks: 5 }
pieces:
  rook: { letter: R, moves: R }
  king: { letter: K, moves: K }
royal: king
start: 3rk/5/5/5/KR3 w - - 0 1
