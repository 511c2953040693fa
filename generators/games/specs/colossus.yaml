# Made for Plyforge. Pawns keep their double step up to the middle of the board, and long leapers
# join the pieces of Capablanca's chess.
name: colossus
description: Chess on the largest board, with 48 pieces a side
extends: capablanca
board: { files: 16, ranks: 16 }
pieces:
  pawn:
    doubleStep: ranks 3-6 # at every move, until it reaches the middle
    promotion: { zone: last 3 ranks, to: [queen, chancellor, archbishop, lion] }
  elephant: { letter: E, moves: FA }
  camel: { letter: M, moves: C }
  zebra: { letter: Z, moves: Z }
  champion: { letter: H, moves: WAD }
  cannon: { letter: O, moves: mRcpR }
  lion: { letter: L, moves: KNAD } # any square within two
castling: null
start: romzehalcahezmor/rnbnebhqkhbenbnr/pppppppppppppppp/16/16/16/16/16/16/16/16/16/16/PPPPPPPPPPPPPPPP/RNBNEBHQKHBENBNR/ROMZEHALCAHEZMOR w - - 0 1
endings:
  moveCount: { plies: 200, automaticAt: 300 }
