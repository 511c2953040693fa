name: newzealand
description: Knights capture as rooks, and rooks as knights
extends: chess
pieces:
  knight: { moves: mNcR }
  rook: { moves: mRcN }
