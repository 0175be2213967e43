#!/usr/bin/env python3
"""Measures the game from outside: listens to its beat, presses keys, and compares with its log.

    timing.py GAME judging [--fps 15] [--key mouse1]   how truly presses are judged
                           [--on wayland]              on X11, or as stages.py says
                           [--rate 50000]              a rate at which the null sink keeps true time
    timing.py GAME platforms [--old GAME] [--exe EXE]  the same on Wayland, beside an older build;
                                                       under Wine; and in Firefox and WebKit
    timing.py GAME launch                              time to the first frame, and peak memory
    timing.py GAME frames [--old GAME] [--level FILE]  frames a second in a 1280x720 window, in five
                                                       runs that take turns with an older build's
    timing.py GAME rest                                CPU in a resting menu, against play
    timing.py GAME soak [--minutes 30]                 memory and entities through long play
    timing.py GAME all                                 those on X11 but the last two, three times or more

Prints JSON. See desk.py for what must be installed.
"""

from __future__ import annotations

import argparse
import csv
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.dont_write_bytecode = True

import numpy as np
from desk import RATE, Desk, Ear, sleep_until, wait_for
from stages import STAGES, Judged
from Xlib import X

BEAT = 0.5
PRESSES = 40
SMALL = "640x360"  # drawing larger frames in software delays the X server itself
LAST_BOSS = Path(__file__).resolve().parent.parent / "levels/5-throne/5-the-usurper.ron"


def count_in(desk: Desk, game: str, settings: list[str], on: str = "x11") -> tuple[Ear, Judged]:
    ear = Ear(desk)
    wait_for(lambda: len(ear.arrivals) > 20, "the recording")
    judged = STAGES[on](desk, game, ["cue_volume=0", "speech=false", *settings])
    time.sleep(3)
    return ear, judged


def spread(errors: np.ndarray) -> float:
    """95% of the errors are this close to their median."""
    return float(np.percentile(np.abs(errors - np.median(errors)), 95))


def judging(game: str, fps: int, key: str, on: str = "x11", count: int = PRESSES, rate: int = RATE) -> dict:
    """Each log row has the press's stamp and the time of the frame that handled it, so one run
    measures both ways of stamping against the beat as it was recorded."""
    chance = random.Random(1)
    with Desk(SMALL, rate) as desk:
        ear, judged = count_in(desk, game, ["effects_volume=0", f"max_fps={fps}"], on)
        wait_for(lambda: len(ear.onsets()) > 2, "the beat")
        presses = []
        for _ in range(count):
            beat = ear.time_of(ear.onsets()[-1])
            while beat < time.monotonic() + 0.15:
                beat += BEAT
            sleep_until(beat + chance.uniform(-0.06, 0.06))
            presses.append(desk.tap(key))
            time.sleep(0.15)
        time.sleep(0.6)
        onsets = ear.onsets()
        beats = np.array([ear.time_of(onset) for onset in onsets])
        rows = judged()
    if len(rows) != count:
        raise RuntimeError(f"the game judged {len(rows)} of {count} presses")

    def column(name: str) -> np.ndarray:
        return np.array([float(row[name]) for row in rows])

    truth = np.array([1000 * (press - beats[np.abs(beats - press).argmin()]) for press in presses])
    if np.abs(truth).max() > 500 * BEAT:
        raise RuntimeError("the beat stopped; run this on a quiet machine")
    ours = column("error_ms") - truth
    gaps = np.diff(onsets[beats > presses[0] - BEAT])
    result = {
        "bias_ms": float(np.median(ours)),
        "p95_ms": spread(ours),
        "beats_off_grid": int((np.abs(gaps - BEAT * desk.rate) > 1).sum()),
        # A median, since a slip lengthens one gap.
        "device_fast_ppm": float(1e6 * np.median(np.diff(onsets) / desk.rate / np.diff(beats) - 1)),
    }
    if "frame_ms" not in rows[0]:  # a browser keeps no log
        return result
    by_frame = ours + column("frame_ms") - column("time_ms")
    return result | {
        "stamped_by_frame": sum(row["stamped"] in ["frame", "wake"] for row in rows),
        "frame_bias_ms": float(np.median(by_frame)),
        "frame_p95_ms": spread(by_frame),
        "times_tighter": spread(by_frame) / spread(ours),
    }


def platforms(game: str, old: str | None, exe: str | None, count: int) -> None:
    builds = {"": game, ", old build": old}
    runs = [("wayland", fps, *build) for fps in [15, 60] for build in builds.items()]
    runs += [("wine", 15, "", exe), ("firefox", 15, "", game), ("webkit", 15, "", game)]
    for on, fps, note, build in runs:
        if build:
            try:
                result = judging(build, fps, "space", on, count)
            except (RuntimeError, TimeoutError, subprocess.CalledProcessError) as error:
                result = {"failed": str(error)}
            show(f"judging, {on}, {fps} fps{note}", result)


def megabytes(process: subprocess.Popen, field: str) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) * 1024 / 1e6


def launch(game: str) -> dict:
    """From starting the process to the first picture; then through the menus into a level."""
    with Desk() as desk:
        Ear(desk)  # keeps the sound server awake, as a desktop's is
        root = desk.x.screen().root
        started = time.monotonic()
        process = desk.spawn([game, "--set", "speech=false", "--set", "first_item_ms=10000"])
        while len(set(root.get_image(0, 360, 1280, 1, X.ZPixmap, 0xFFFFFF).data)) < 4:
            time.sleep(0.005)
        first_frame = time.monotonic() - started
        desk.focus()
        for key in ["Escape", "space", "space"]:
            time.sleep(2)
            desk.tap(key)
        for _ in range(30):
            time.sleep(BEAT)
            desk.tap()
        return {"first_frame_s": first_frame, "peak_mb": megabytes(process, "VmHWM")}


def frames(game: str, level: str) -> dict:
    """Each log row names the frame that handled it, so a press in every frame counts them."""
    with Desk() as desk:
        Ear(desk)
        log = desk.home / "presses.csv"
        desk.launch([game, "play", level, "--log", str(log), "--set=speech=false", "--set=bounce_ms=0"])
        time.sleep(2)
        desk.tap()
        time.sleep(3)
        for _ in range(800):
            desk.tap(hold=0.004)
            time.sleep(0.006)
        times = sorted({float(row["frame_ms"]) for row in csv.DictReader(log.read_text().splitlines())})
    return {"frames_a_second": 1000 * (len(times) - 1) / (times[-1] - times[0])}


def frames_by_turns(game: str, old: str | None, level: str) -> None:
    """A shared machine's speed drifts from minute to minute."""
    builds = {name: build for name, build in [("frames", game), ("frames, old build", old)] if build}
    rounds = [{name: frames(build, level) for name, build in builds.items()} for _ in range(5)]
    for name in builds:
        show_medians(name, [results[name] for results in rounds])


def cpu_seconds(process: subprocess.Popen) -> float:
    ticks = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def rest(game: str) -> dict:
    """The cores that all of the game's threads use at 1280x720: in the last boss's level, and on
    the title, with its music, once its scan has rested."""

    def cores(arguments: list[str], first: str, wait: float, step) -> float:
        with Desk() as desk:
            Ear(desk)
            process = desk.launch([game, *arguments, "--set=speech=false", "--set=scan_ms=600", "--set=scan_loops=1"])
            time.sleep(3)
            desk.tap(first)
            time.sleep(wait)
            began, used = time.monotonic(), cpu_seconds(process)
            while time.monotonic() < began + 10:
                step(desk)
                time.sleep(BEAT)
            return (cpu_seconds(process) - used) / (time.monotonic() - began)

    playing = cores(["play", str(LAST_BOSS)], "space", 3, Desk.tap)
    resting = cores([], "Escape", 12, lambda desk: None)
    return {"play_cores": playing, "rest_cores": resting, "rest_percent_of_play": 100 * resting / playing}


def soak(game: str, fps: int, minutes: int) -> dict:
    """Presses twice a second through a generated level that outlasts the test. The memory is what the
    game has allocated, without its code, which the system pages in and out."""
    with Desk(SMALL) as desk:
        level, log, errors = (desk.home / name for name in ["long.ron", "presses.csv", "stderr"])
        subprocess.run([game, "new", level, "--seed=1", "--rooms=20000"], check=True, capture_output=True)
        desk.env["RUST_LOG"] = "error,beatcrawl=debug"
        settings = [f"--set={setting}" for setting in ["speech=false", "window=10", f"max_fps={fps}"]]
        process = desk.spawn([game, "play", level, "--log", log, *settings], stderr=errors.open("w"))
        desk.focus()
        chance, readings = random.Random(1), []
        for _ in range(minutes):
            until = time.monotonic() + 60
            while time.monotonic() < until:
                desk.tap()
                time.sleep(chance.uniform(0.3, 0.6))
            entities = int(re.findall(r"(\d+) entities", errors.read_text())[-1])
            readings.append([round(megabytes(process, "RssAnon"), 2), entities])
        rows = list(csv.DictReader(log.read_text().splitlines()))
    return {"presses": len(rows), "room": int(rows[-1]["room"]), "mb_and_entities_each_minute": readings}


def show(name: str, result: dict) -> None:
    rounded = json.loads(json.dumps(result), parse_float=lambda text: round(float(text), 2))
    print(json.dumps({"measure": name, **rounded}), flush=True)


def three_times(name: str, measure) -> None:
    show_medians(name, [measure() for _ in range(3)])


def show_medians(name: str, runs: list[dict]) -> None:
    medians = {key: statistics.median(run[key] for run in runs) for key in runs[0]}
    show(name, {**medians, "runs": [list(run.values()) for run in runs]})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("measure", choices=["judging", "platforms", "launch", "frames", "rest", "soak", "all"])
    parser.add_argument("--fps", type=int, default=60)
    parser.add_argument("--key", default="space")
    parser.add_argument("--minutes", type=int, default=30)
    parser.add_argument("--on", choices=STAGES, default="x11")
    parser.add_argument("--presses", type=int, default=PRESSES)
    parser.add_argument("--rate", type=int, default=RATE)
    parser.add_argument("--old")
    parser.add_argument("--exe")
    parser.add_argument("--level", default=str(LAST_BOSS))
    args = parser.parse_args()
    if args.measure == "platforms":
        platforms(args.game, args.old, args.exe, args.presses)
    elif args.measure == "frames":
        frames_by_turns(args.game, args.old, args.level)
    elif args.measure == "rest":
        show("rest", rest(args.game))
    elif args.measure == "all":
        for key in ["space", "mouse1"]:
            for fps in [15, 30, 60]:
                three_times(f"judging, {key}, {fps} fps", lambda: judging(args.game, fps, key))
        three_times("launch", lambda: launch(args.game))
        frames_by_turns(args.game, args.old, args.level)
    else:
        measures = {
            "judging": lambda: judging(args.game, args.fps, args.key, args.on, args.presses, args.rate),
            "launch": lambda: launch(args.game),
            "soak": lambda: soak(args.game, args.fps, args.minutes),
        }
        show(args.measure, measures[args.measure]())
