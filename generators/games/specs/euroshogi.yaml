name: euroshogi
description: Shogi for a chessboard, with compulsory promotion
extends: shogi
board: { files: 8, ranks: 8 }
pieces:
  pawn:
    promotion: { mandatory: true }
  lance: null
  knight:
    moves: fNsW # the side step keeps it mobile on the last ranks
    deadSquares: null
    promotion: { mandatory: true }
  silver: null
  bishop:
    promotion: { mandatory: true }
  rook:
    promotion: { mandatory: true }
start: 1nbgkgn1/1r4b1/pppppppp/8/8/PPPPPPPP/1B4R1/1NGKGBN1[] w - - 0 1
endings: { declaration: null }
