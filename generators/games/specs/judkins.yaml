name: judkins
description: Judkins's shogi, with a knight but no lance
extends: shogi
board: { files: 6, ranks: 6 }
regions: { enemy camp: last 2 ranks }
pieces: { lance: null }
start: rbnsgk/5p/6/6/P5/KGSNBR[] w - - 0 1
endings: { declaration: null }
