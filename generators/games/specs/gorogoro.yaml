name: gorogoro
description: Goro Goro shogi, with generals and pawns alone
extends: shogi
board: { files: 5, ranks: 6 }
regions: { enemy camp: last 2 ranks }
pieces: { lance: null, knight: null, bishop: null, rook: null }
start: sgkgs/5/1ppp1/1PPP1/5/SGKGS[] w - - 0 1
endings: { declaration: null }
