name: manchu
description: Xiangqi in which Red has one banner for all its chariots, horses and cannons
extends: xiangqi
pieces:
  banner: { letter: M, glyph: 旗, moves: RcpRnN } # all three in one
start: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2 w - - 0 1
endings:
  repetition: { perpetualChase: false }
