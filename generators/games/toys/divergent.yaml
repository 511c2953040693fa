# Pieces that move one way and capture another.
name: divergent
extends: plain.yaml
board: { files: 6, ranks: 6 }
pieces:
  guard: { letter: G, moves: W }
  knibis: { letter: N, moves: mNcB }
  rookni: { letter: O, moves: mRcN }
  blocker: { letter: X, moves: mQ }
  hunter: { letter: H, moves: cQ }
start: hxonrk/4gg/6/6/GG4/KRNOXH w - - 0 1
