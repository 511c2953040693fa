# The start already has the customary opening leaps. The old rules for promotion and stalemate are
# lost; these are shatranj's.
name: courier
description: The medieval Courier game, where the modern bishop first appeared
extends: gardner
board: { files: 12, ranks: 8 }
pieces:
  pawn:
    promotion: { to: [fers] }
  queen: null
  alfil: { letter: E, moves: A }
  fers: { letter: F, moves: F }
  wazir: { letter: W, moves: W }
  man: { letter: M, moves: K }
start: rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR w - - 0 1
endings:
  stalemate: loss
  extinction: { pieces: all, count: 1, opponentCount: 2, lastChance: true } # the bare king
