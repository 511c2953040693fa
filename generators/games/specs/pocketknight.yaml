name: pocketknight
description: Chess with a spare knight each, to be dropped at any time
extends: chess
pieces:
  pawn:
    drop: { region: [not first rank, not last rank] }
hands: { captures: false }
start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1
