# A bare king loses, unless it bares the other at once.
name: bare-king
extends: plain.yaml
endings:
  extinction: { pieces: all, count: 1, opponentCount: 2, lastChance: true }
