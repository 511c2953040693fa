name: racingkings
description: A race of the kings to the eighth rank, with checks forbidden
extends: nocastle
start: 8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1
checksForbidden: true
endings:
  goal:
    pieces: [king]
    region: { white: last rank, black: last rank } # given for each side, so not mirrored
    equalise: true # Black draws by arriving straight after White
