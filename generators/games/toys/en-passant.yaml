# Double steps from three ranks, of which two may be taken in passing.
name: en-passant
extends: plain.yaml
board: { ranks: 7 }
pieces:
  pawn:
    letter: P
    moves: fmWfceF
    doubleStep: ranks 1-3
    takenEnPassant: ranks 2-3
    promotion: { zone: last rank, to: [rook] }
start: p2rk/1pppp/p4/5/4P/PPPP1/KR2P w - - 0 1
