# Left out: the optional swap that puts a bishop on the other colour.
name: modern
description: Maura's Modern chess, with a minister that moves as bishop or knight
extends: chess
board: { files: 9, ranks: 9 }
pieces:
  pawn:
    promotion: { to: [queen, minister, rook, bishop, knight] }
  minister: { letter: M, moves: BN }
castling: { kingsideFile: g, queensideFile: c } # two squares either way
start: rnbqkmbnr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBMKQBNR w KQkq - 0 1
