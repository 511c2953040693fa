name: chancellor
description: Foster's chess, with a chancellor that moves as rook or knight
extends: chess
board: { files: 9, ranks: 9 }
pieces:
  pawn:
    promotion: { to: [queen, chancellor, rook, bishop, knight] }
  chancellor: { letter: C, moves: RN }
castling: { kingsideFile: g, queensideFile: c } # two squares either way
start: rnbqkcnbr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBQKCNBR w KQkq - 0 1
