# A promoted piece is captured as what it is.
name: drops-loop
extends: drops-crazyhouse.yaml
hands: { demote: false }
