# A reserve that captures do not refill, dropped near home and never with check.
name: drop-regions
extends: plain.yaml
hands: { captures: false, dropsMayCheck: false, region: first 3 ranks }
start: 3rk/5/5/5/KR3[RRrr] w - - 0 1
