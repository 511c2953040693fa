# Promotion by fixed pair, on entering or leaving the zone.
name: promotion-pair
extends: plain.yaml
pieces:
  rook:
    promotion: { zone: last 2 ranks }
    promoted: { moves: RF }
  pawn:
    letter: P
    moves: fW
    deadSquares: last rank
    promotion: { zone: last 2 ranks }
    promoted: { moves: WfF }
start: 3rk/2ppp/5/PPP2/KR3 w - - 0 1
