# Captured pieces return.
name: drops
extends: plain.yaml
hands: { captures: true }
start: 3rk/5/5/5/KR3[Rr] w - - 0 1
