# Promotion by choice, compulsory on the last rank.
name: promotion-choice
extends: plain.yaml
pieces:
  pawn:
    letter: P
    moves: fmWfcF
    promotion: { zone: last rank, to: [rook, knight] }
  knight: { letter: N, moves: N }
start: 3rk/2ppp/5/PPP2/KR3 w - - 0 1
