name: crazyhouse
description: Chess in which captured pieces are dropped back as the captor's own
extends: chess
pieces:
  pawn:
    drop: { region: [not first rank, not last rank] }
hands: { captures: true, demote: true } # a promoted piece, Q~ in FEN, is captured as a pawn
start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1
