# Each side has its own zone and its own choices.
name: promotion-by-side
extends: promotion-choice.yaml
pieces:
  pawn:
    promotion:
      zone: { white: ranks 4-5, black: a1-c1 }
      to: { white: [knight], black: [rook] }
