# A draw after ten plies without a capture or a pawn move.
name: move-count
extends: plain.yaml
pieces:
  pawn:
    letter: P
    moves: fmWfcF
    resetsClock: true
start: 3rk/2ppp/5/PPP2/KR3 w - - 0 1
endings:
  moveCount: { plies: 10, automaticAt: 14 }
