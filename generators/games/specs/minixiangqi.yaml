name: minixiangqi
description: Xiangqi on 49 points, without river, advisors or elephants
extends: xiangqi
board: { files: 7, ranks: 7 }
regions: { palace: c1-e3, own bank: null, far bank: null }
pieces:
  soldier: { moves: fsW, gains: null } # steps sideways from the start
  advisor: null
  elephant: null
start: rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR w - - 0 1
endings:
  repetition: { perpetualChase: false }
