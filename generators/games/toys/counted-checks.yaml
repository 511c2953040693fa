# The second check wins.
name: counted-checks
extends: plain.yaml
endings: { checksToWin: 2 }
