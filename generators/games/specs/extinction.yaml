name: extinction
description: Chess that is lost with the last piece of any one type
extends: chess
pieces:
  pawn:
    promotion: { to: [queen, rook, bishop, knight, king] }
royal: null # there is no check, so castling may cross attacked squares
castling: { king: king }
endings:
  extinction: { pieces: [pawn, knight, bishop, rook, queen, king] }
