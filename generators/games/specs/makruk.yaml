# Left out: the counting rules, which draw an endgame after a number of moves that depends on the material.
name: makruk
description: Thai chess, without its counting rules
extends: nocastle
pieces:
  pawn:
    doubleStep: null
    promotion: { zone: last 3 ranks, to: [met] }
  bishop: null
  queen: null
  met: { letter: M, moves: F }
  khon: { letter: S, moves: FfW }
start: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1
endings:
  moveCount: null
