name: gothic
description: Capablanca's chess from an array with every pawn guarded
extends: capablanca
start: rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1
