name: centaur
description: Chess with two centaurs, which move as king or knight
extends: chess
board: { files: 10, ranks: 8 }
pieces:
  pawn:
    promotion: { to: [queen, centaur, rook, bishop, knight] }
  centaur: { letter: C, moves: KN }
start: rcnbqkbncr/pppppppppp/10/10/10/10/PPPPPPPPPP/RCNBQKBNCR w KQkq - 0 1
