name: loop
description: Crazyhouse in which a promoted piece stays promoted when captured
extends: crazyhouse
hands: { demote: false }
