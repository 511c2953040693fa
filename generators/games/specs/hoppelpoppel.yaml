name: hoppelpoppel
description: Knights capture as bishops, and bishops as knights
extends: chess
pieces:
  knight: { moves: mNcB }
  bishop: { moves: mBcN }
