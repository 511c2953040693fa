# Losing the king, or all rooks and knights, loses.
name: extinction
extends: plain.yaml
pieces:
  knight: { letter: N, moves: N }
royal: null
start: 2nrk/5/5/5/KRN2 w - - 0 1
endings:
  extinction: { pieces: [king, [rook, knight]] }
