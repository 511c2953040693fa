# The king castles three squares, to the c-file or the i-file: the default on ten files.
name: capablanca
description: Capablanca's chess, with an archbishop and a chancellor
extends: chess
board: { files: 10, ranks: 8 }
pieces:
  pawn:
    promotion: { to: [queen, chancellor, archbishop, rook, bishop, knight] }
  archbishop: { letter: A, moves: BN }
  chancellor: { letter: C, moves: RN }
start: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1
