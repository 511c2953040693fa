name: horde
description: Thirty-six pawns with no king, against the usual army
extends: chess
pieces:
  pawn:
    # White's pawns on the first rank may double-step too, and are safe from en passant.
    doubleStep: { white: ranks 1-2, black: rank 7 }
    takenEnPassant: rank 2
start: rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1
endings:
  extinction: { pieces: all }
