# There is no check: a lion may walk into capture. Drops are free of all of shogi's limits.
name: dobutsu
description: Animal shogi, won by catching the lion or by walking one's own to the far rank
board: { files: 3, ranks: 4 }
notation: shogi
pieces:
  chick:
    letter: C
    moves: fW
    promotion: { zone: last rank, mandatory: true }
    promoted: { name: hen, moves: WfF }
  elephant: { letter: E, moves: F }
  giraffe: { letter: G, moves: W }
  lion: { letter: L, moves: K }
hands: { captures: true }
start: gle/1c1/1C1/ELG[] w - - 0 1
endings:
  stalemate: loss
  repetition: { count: 4 }
  extinction: { pieces: [lion] }
  goal: { pieces: [lion], region: last rank, safe: true }
