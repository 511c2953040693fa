name: capahouse
description: Capablanca's chess with the drops of crazyhouse
extends: capablanca
pieces:
  pawn:
    drop: { region: [not first rank, not last rank] }
hands: { captures: true, demote: true }
start: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR[] w KQkq - 0 1
