"""Drives an engine through python-chess, and prints what it saw as JSON.

Usage: python-chess.py uci|xboard COMMAND...
python-chess raises on an illegal move and on most breaches of a protocol.
"""

import json
import sys

import chess
import chess.engine
from chess.engine import Limit

# Legal's mate: 1. Bxf7+ Ke7 2. Nd5.
MATE_IN_TWO = "r2qkbnr/ppp2ppp/2np4/4N3/2B1P3/2N4P/PPPP1PP1/R1BbK2R w KQkq - 0 7"
# Only castling mates: the rook on a1 has no other way past its king to d1.
CASTLING_MATES = "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1"


def play_game(engine: chess.engine.SimpleEngine) -> int:
    board = chess.Board()
    while not board.is_game_over(claim_draw=True) and board.ply() < 80:
        board.push(engine.play(board, Limit(depth=2), game="first").move)
    return board.ply()


def play_under_each_limit(engine: chess.engine.SimpleEngine) -> list[str]:
    board = chess.Board()
    clocks = {"white_clock": 2, "black_clock": 2}
    limits = [Limit(time=0.1), Limit(**clocks, white_inc=0.1, black_inc=0.1), Limit(**clocks, remaining_moves=20)]
    for limit in [*limits, Limit(nodes=500)]:
        board.push(engine.play(board, limit, game="second").move)
    return [move.uci() for move in board.move_stack]


def ponder(engine: chess.engine.SimpleEngine) -> int:
    """Plays the expected reply and another in turn, so that there are hits and misses."""
    board = chess.Board()
    for turn in range(4):
        result = engine.play(board, Limit(depth=3), ponder=True, game="third")
        board.push(result.move)
        board.push(result.ponder if result.ponder and turn % 2 else next(iter(board.legal_moves)))
    return board.ply()


def castle(engine: chess.engine.SimpleEngine) -> str:
    board = chess.Board(CASTLING_MATES, chess960=True)
    return engine.play(board, Limit(depth=3)).move.uci()


def analyse_until_stopped(engine: chess.engine.SimpleEngine) -> int:
    with engine.analysis(chess.Board(), game="fourth") as analysis:
        return next(info["depth"] for info in analysis if info.get("depth", 0) >= 4)


def main(protocol: str, command: list[str]) -> None:
    start = chess.engine.SimpleEngine.popen_uci if protocol == "uci" else chess.engine.SimpleEngine.popen_xboard
    with start(command, timeout=60) as engine:
        engine.configure({"Hash" if protocol == "uci" else "memory": 8})
        mate = engine.analyse(chess.Board(MATE_IN_TWO), Limit(depth=8))
        only = engine.analyse(chess.Board(), Limit(depth=3), root_moves=[chess.Move.from_uci("h2h4")])
        seen = {
            "name": engine.id["name"],
            "mate": [mate["score"].white().mate(), mate["pv"][0].uci()],
            "only": only["pv"][0].uci(),
            "plies": play_game(engine),
            "chess960": castle(engine),
            "pondered": ponder(engine),
            "depth": analyse_until_stopped(engine),
            "limited": play_under_each_limit(engine),
        }
        if protocol == "uci":
            seen["lines"] = [info["pv"][0].uci() for info in engine.analyse(chess.Board(), Limit(depth=4), multipv=3)]
        engine.quit()
    print(json.dumps(seen))


main(sys.argv[1], sys.argv[2:])
