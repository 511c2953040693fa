# A double step that nothing can take in passing.
name: double-step
extends: plain.yaml
pieces:
  pawn:
    letter: P
    moves: fmWfcF
    doubleStep: rank 2
board: { ranks: 6 }
start: 3rk/1pppp/5/5/PPPP1/KR3 w - - 0 1
