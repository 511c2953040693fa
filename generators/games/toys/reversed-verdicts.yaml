# Being mated wins, and so does being stalemated.
name: reversed-verdicts
extends: plain.yaml
start: 2rrk/5/5/5/KR3 w - - 0 1
endings: { checkmate: win, stalemate: win }
