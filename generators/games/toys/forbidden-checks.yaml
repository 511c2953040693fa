# No move may give check.
name: forbidden-checks
extends: plain.yaml
checksForbidden: true
