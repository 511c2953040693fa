# Every kind of direction modifier.
name: directions
extends: plain.yaml
board: { files: 7, ranks: 7 }
pieces:
  guard: { letter: G, moves: W }
  lance: { letter: L, moves: fRbB }
  crab: { letter: C, moves: ffNbsN }
  pinwheel: { letter: P, moves: hrNlW }
  half knight: { letter: H, moves: fhNvW }
  slant: { letter: S, moves: flbrBrfC }
start: shpclrk/5gg/7/7/7/GG5/KRLCPHS w - - 0 1
