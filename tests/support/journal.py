"""Reads a saved game as docs/files.md describes it, sharing no code with the game."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Game:
    moves_made: int
    digits: dict[str, str]  # the player's, by cell name


def read_game(path: Path) -> Game:
    moves: list[list[str]] = []
    game = None
    for line in path.read_text().split("\n")[1:-1]:
        if not line.startswith("{"):
            number, _kind, *words = line.split()
            moves[int(number) - 1 :] = [[word for word in words if "=" in word]]
            continue
        made = json.loads(line)["moves_made"]
        cells = dict(change.split("=") for move in moves[:made] for change in move)
        digits = {cell: found[1] for cell, text in cells.items() if (found := re.match("d(.)", text))}
        game = Game(made, digits)
    assert game, f"{path} has no whole record"
    return game


def saved_games(home: str) -> list[Game]:
    return [read_game(path) for path in Path(home).glob(".local/state/nonet/games/*.json")]
