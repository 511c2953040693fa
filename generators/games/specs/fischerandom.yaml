# The start is the orthodox array. Give any other of the 960 as a FEN.
name: fischerandom
description: Chess960, with castling from any shuffled back rank
extends: chess
castling: { chess960: true }
