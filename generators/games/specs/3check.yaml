name: 3check
description: Chess that is also won by giving three checks
extends: chess
start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1 # the checks still to give
endings:
  checksToWin: 3
