name: nocastle
description: Chess without castling
extends: chess
castling: null
start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
