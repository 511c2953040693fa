# Moves that a piece has only within a region.
name: gained-moves
extends: plain.yaml
pieces:
  soldier:
    letter: P
    moves: fW
    gains: [{ in: ranks 3-last, moves: sW }, { in: file c, moves: B }]
start: 3rk/2ppp/5/PPP2/KR3 w - - 0 1
