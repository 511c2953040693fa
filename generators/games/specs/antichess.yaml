name: antichess
description: Losing chess, where captures are compulsory and the first to lose everything wins
extends: giveaway
castling: null
start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
