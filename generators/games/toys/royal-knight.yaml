# A royal piece that leaps.
name: royal-knight
extends: plain.yaml
pieces:
  king: { moves: N }
