#!/usr/bin/env python3
"""How soon a song is ready to play in the real window, and the memory that a long one takes.

    songs.py GAME ready SONG     from choosing Easy to its start card: first, and the second time
    songs.py GAME memory SONG    the peak of `tempo`, and of the game as it plays the song

Prints JSON. See desk.py for what must be installed; `memory` also needs GNU time.
"""

from __future__ import annotations

import json
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.dont_write_bytecode = True

from desk import Desk, Ear, wait_for
from timing import megabytes

# The start card, or a demonstration that comes before it.
READY = {"Press to start", "Watch and listen."}


class Player:
    """Finds the song in the music folder, as a helper's keys would."""

    def __init__(self, desk: Desk, game: str, song: Path) -> None:
        (desk.home / "Music").mkdir()
        shutil.copy(song, desk.home / "Music")
        self.desk, self.transcript = desk, desk.home / "said.txt"
        Ear(desk)  # keeps the sound server awake, as a desktop's is
        settings = ["--set=menus=direct", "--set=speech=false"]
        self.process = desk.launch([game, *settings, "--transcript", str(self.transcript)])
        time.sleep(2)
        for label in ["Use arrows", "Your music", "Browse", ""]:
            self.choose(label)

    def said(self) -> list[str]:
        return [line.partition("\t")[2] for line in self.transcript.read_text().splitlines()]

    def choose(self, label: str) -> float:
        time.sleep(1)
        while not self.said()[-1].startswith(label):
            self.desk.tap("Down")
            time.sleep(0.3)
        return self.desk.tap("Return")

    def seconds_to_be_ready(self) -> float:
        time.sleep(1)
        before, chosen = len(self.said()), self.choose("Easy")
        wait_for(lambda: READY.intersection(self.said()[before:]), "the level", seconds=120)
        seconds = time.monotonic() - chosen
        while self.said()[-1] != "Press to start":
            self.desk.tap("Escape")
            time.sleep(1)
        return seconds


def ready(game: str, song: Path) -> dict:
    runs = []
    for _ in range(3):
        with Desk() as desk:
            player = Player(desk, game, song)
            first = player.seconds_to_be_ready()
            desk.tap("Escape")
            runs.append((first, player.seconds_to_be_ready()))
    first, second = (round(statistics.median(seconds), 2) for seconds in zip(*runs))
    return {"first_s": first, "second_s": second}


def memory(game: str, song: Path) -> dict:
    heard = subprocess.run(["time", "-f", "%M", game, "tempo", song], capture_output=True, text=True, check=True)
    with Desk() as desk:
        player = Player(desk, game, song)
        player.seconds_to_be_ready()
        for _ in range(30):
            time.sleep(0.7)
            desk.tap()
        playing = megabytes(player.process, "VmHWM")
    return {"analysis_mb": round(int(heard.stderr.split()[-1]) * 1024 / 1e6), "playing_mb": playing}


if __name__ == "__main__":
    match sys.argv[1:]:
        case [game, "ready" | "memory" as measure, song]:
            print(json.dumps({"ready": ready, "memory": memory}[measure](game, Path(song))))
        case _:
            sys.exit(__doc__)
