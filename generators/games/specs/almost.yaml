name: almost
description: Betza's Almost chess, with a chancellor for the queen
extends: chess
pieces:
  pawn:
    promotion: { to: [chancellor, rook, bishop, knight] }
  queen: null
  chancellor: { letter: C, moves: RN }
start: rnbckbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1
