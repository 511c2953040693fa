name: amazon
description: Chess in which the queen also moves as a knight
extends: chess
pieces:
  pawn:
    promotion: { to: [amazon, rook, bishop, knight] }
  queen: null
  amazon: { letter: A, moves: QN }
start: rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1
