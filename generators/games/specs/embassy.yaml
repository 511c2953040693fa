name: embassy
description: Capablanca's chess from the array of Grand chess
extends: capablanca
castling: { kingsideFile: h, queensideFile: b } # three squares from the e-file
start: rnbqkcabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKCABNR w KQkq - 0 1
