name: gardner
description: Martin Gardner's minichess
extends: nocastle
board: { files: 5, ranks: 5 }
pieces:
  pawn: { doubleStep: null } # and so no en passant
start: rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1
