name: knightmate
description: The king moves as a knight, and the knights as kings
extends: chess
pieces:
  pawn:
    promotion: { to: [queen, rook, bishop, commoner] }
  knight: null
  king: { moves: N }
  commoner: { letter: M, moves: K }
start: rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1
