#!/usr/bin/env python3
"""How soon a press is heard: the game at 15 and 60 frames a second, beside a program that only
clicks at a key, and beside an older build.

    cargo build --bin beatcrawl --example bare_click
    answers.py GAME target/debug/examples/bare_click [--older OLDER_GAME] [--runs 3] [--presses 40]

Each program has the same display and sound server, and the runs take turns. The bare one is tried
with each of the game's three smallest buffers. The game's grows when it slips, so the one that it
ended with is given for each run. Prints JSON. See desk.py for what must be installed.
"""

from __future__ import annotations

import argparse
import json
import random
import re
import statistics
import sys
import time

sys.dont_write_bytecode = True

import numpy as np
from desk import Desk, Ear, wait_for
from timing import SMALL, count_in

BARE_BUFFERS = [128, 256, 512]
LATEST = 0.3


def delays(desk: Desk, ear: Ear, count: int) -> dict:
    chance, presses = random.Random(1), []
    for _ in range(count):
        presses.append(desk.tap())
        time.sleep(chance.uniform(0.8, 1.0))
    sounds = np.array([ear.time_of(onset) for onset in ear.onsets()])
    answers = [sounds[(sounds > press) & (sounds < press + LATEST)] - press for press in presses]
    ms = [1000 * answer[0] for answer in answers if len(answer)]
    if not ms:
        sys.exit("no press was heard")
    return {"median_ms": np.median(ms), "p95_ms": np.percentile(ms, 95), "unheard": count - len(ms)}


def of_game(game: str, fps: int, count: int) -> dict:
    with Desk(SMALL) as desk, (desk.home / "stderr").open("w") as desk.errors:
        desk.env["RUST_LOG"] = "error,beatcrawl=debug"
        ear, _ = count_in(desk, game, ["music_volume=0", f"max_fps={fps}"])
        result = delays(desk, ear, count)
        buffers = re.findall(r"buffer is Fixed\((\d+)\)", (desk.home / "stderr").read_text())
    return result | ({"buffer": int(buffers[-1])} if buffers else {})


def of_bare(program: str, frames: int, count: int) -> dict:
    with Desk(SMALL) as desk:
        ear = Ear(desk)
        wait_for(lambda: len(ear.arrivals) > 20, "the recording")
        desk.launch([program, str(frames)])
        time.sleep(2)
        return delays(desk, ear, count)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("bare")
    parser.add_argument("--older")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--presses", type=int, default=40)
    args = parser.parse_args()
    subjects = {f"bare, {frames} frames": (of_bare, args.bare, frames) for frames in BARE_BUFFERS}
    for name, game in [("game", args.game), ("older", args.older)]:
        subjects |= {f"{name}, {fps} fps": (of_game, game, fps) for fps in [15, 60] if game}
    rounds = [
        {name: measure(program, option, args.presses) for name, (measure, program, option) in subjects.items()}
        for _ in range(args.runs)
    ]
    for name in subjects:
        runs = [results[name] for results in rounds]
        medians = {key: round(float(statistics.median(run[key] for run in runs)), 1) for key in runs[0]}
        each = [[round(run[key], 1) for key in ["median_ms", "buffer"] if key in run] for run in runs]
        print(json.dumps({"measure": name, **medians, "runs": each}))
