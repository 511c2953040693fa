name: janus
description: Chess with two januses, which move as bishop or knight
extends: chess
board: { files: 10, ranks: 8 }
pieces:
  pawn:
    promotion: { to: [queen, janus, rook, bishop, knight] }
  janus: { letter: J, moves: BN }
castling: { kingsideFile: i, queensideFile: b } # the king lands beside the corner on both wings
start: rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR w KQkq - 0 1
