name: chessgi
description: Loop chess with pawn drops on the first rank
extends: loop
pieces:
  pawn:
    drop: { region: not last rank }
