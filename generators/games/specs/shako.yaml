name: shako
description: Cazaux's chess, with the cannons and elephants of the East
extends: chess
board: { files: 10, ranks: 10 }
pieces:
  pawn:
    doubleStep: rank 3
    promotion: { to: [queen, rook, cannon, bishop, knight, elephant] }
  elephant: { letter: E, moves: FA }
  cannon: { letter: C, moves: mRcpR } # moves as a rook, captures over a screen
castling: { rank: 2, kingsideFile: h, queensideFile: d }
start: c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1
