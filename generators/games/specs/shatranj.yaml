name: shatranj
description: The Persian and Arab ancestor of chess
extends: nocastle
pieces:
  pawn:
    doubleStep: null
    promotion: { to: [fers] }
  bishop: null
  queen: null
  alfil: { letter: B, moves: A }
  fers: { letter: Q, moves: F }
start: rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1
endings:
  stalemate: loss
  moveCount: { plies: 140, automaticAt: null }
  # A bare king loses, unless it bares the other king with its next move.
  extinction: { pieces: all, count: 1, opponentCount: 2, lastChance: true }
