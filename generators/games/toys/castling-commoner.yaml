# Castling by a piece that is not royal, with two kinds of partner.
name: castling-commoner
extends: castling.yaml
pieces:
  knight: { letter: N, moves: N }
royal: null
castling: { king: king, rooks: [rook, knight] }
start: 7/n2k2r/p2p2p/7/P2P2P/R2K2N/7 w KQkq - 0 1
