name: losalamos
description: Chess without bishops, as the MANIAC I played it in 1956
extends: gardner # for its lack of castling and double steps
board: { files: 6, ranks: 6 }
pieces:
  pawn:
    promotion: { to: [queen, rook, knight] }
  bishop: null
start: rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1
