name: breakthrough
description: Troyka's race of pawns to the far rank
board: { files: 8, ranks: 8 }
pieces:
  pawn: { letter: P, moves: fmWfF } # steps ahead or diagonally ahead, and captures only diagonally
start: pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1
endings:
  stalemate: loss
  moveCount: { plies: 100 }
  goal: { region: last rank }
