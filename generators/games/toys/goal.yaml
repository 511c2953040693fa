# A king on the far rank wins.
name: goal
extends: plain.yaml
endings:
  goal: { pieces: [king], region: last rank }
