# Whoever brings about the second occurrence loses.
name: repetition
extends: plain.yaml
endings:
  repetition: { count: 2, verdict: win }
