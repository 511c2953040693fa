# Black may answer by arriving too.
name: goal-equalised
extends: plain.yaml
start: 5/5/5/5/KR1rk w - - 0 1
endings:
  goal:
    pieces: [king]
    region: { white: last 2 ranks, black: last 2 ranks }
    equalise: true
