# Castling on the second rank, to unusual files.
name: castling
extends: plain.yaml
board: { files: 7, ranks: 7 }
pieces:
  pawn: { letter: P, moves: fmWfcF }
castling: { rooks: [rook], rank: 2, kingsideFile: g, queensideFile: b }
start: 7/r2k2r/p2p2p/7/P2P2P/R2K2R/7 w KQkq - 0 1
