name: kingofthehill
description: Chess that is also won by bringing the king to the centre
extends: chess
endings:
  goal: { pieces: [king], region: d4-e5 }
