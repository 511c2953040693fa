name: grand
description: Freeling's Grand chess, where pawns promote only to captured pieces
extends: capablanca
board: { files: 10, ranks: 10 }
pieces:
  pawn:
    doubleStep: rank 3
    # Promotion is optional on ranks 8 and 9. With nothing to promote to, a pawn cannot enter rank 10,
    # though it still gives check there.
    deadSquares: last rank
    promotion:
      zone: last 3 ranks
      mandatory: false
      limits: { queen: 1, chancellor: 1, archbishop: 1, rook: 2, bishop: 2, knight: 2 }
castling: null
start: r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1
