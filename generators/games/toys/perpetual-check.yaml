# A repetition draws, unless one side checked throughout.
name: perpetual-check
extends: plain.yaml
endings:
  repetition: { count: 2, perpetualCheck: true }
