name: giveaway
description: Losing chess, with castling
extends: chess
pieces:
  pawn:
    promotion: { to: [queen, rook, bishop, knight, king] }
royal: null # the king is an ordinary piece
castling: { king: king }
mustCapture: true
endings:
  stalemate: win
  extinction: { pieces: all, verdict: win }
