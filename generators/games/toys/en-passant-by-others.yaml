# A piece that takes en passant with a leap that is also a quiet move.
name: en-passant-by-others
extends: en-passant.yaml
pieces:
  knight: { letter: N, moves: mceN }
start: pnnrk/1pppp/p4/5/4P/PPPP1/KRNNP w - - 0 1
