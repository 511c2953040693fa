# Castling in which the king or the rook stays put.
name: castling-960
extends: castling.yaml
castling: { kingsideFile: f, queensideFile: c, chess960: true }
start: 7/1rk1r2/1pp1p2/7/3P1PP/3R1KR/7 w KQkq - 0 1
