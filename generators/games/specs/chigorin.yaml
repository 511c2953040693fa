name: chigorin
description: Knights and a chancellor against bishops and a queen
extends: chess
pieces:
  pawn:
    promotion: # only to the pieces of one's own army
      to: { white: [chancellor, rook, knight], black: [queen, rook, bishop] }
  chancellor: { letter: C, moves: RN }
start: rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR w KQkq - 0 1
