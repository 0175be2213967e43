"""Measures how well the levels made from songs follow them, for players of several paces.

Usage: python3 benches/charting.py BINARY SONG... [--runs N] [--difficulty GRADE]

Needs numpy and ffmpeg. Onsets and loudness come from the audio, not from the game's analysis.
"""

import argparse
import json
import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np

RATE, HOP, FRAME, BANDS = 22_050, 220, 1024, 80
NEAR_SECONDS = 0.04
QUIET_DECIBELS = -6
PLAYERS = ["standard", "relaxed", "unhurried", "fitted"]
FITTED = ["window", "min_step_ms", "auto_walk", "offset_ms", "bounce_ms", "acceptance_ms", "cooldown_ms"]


def run(*command):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True).stdout


class Song:
    def __init__(self, binary, path):
        raw = run("ffmpeg", "-i", path, "-ac", 1, "-ar", RATE, "-f", "f32le", "-")
        self.sound = np.frombuffer(raw, "<f4")
        self.seconds = len(self.sound) / RATE
        heard = json.loads(run(binary, "tempo", path, "--json"))
        self.beats = np.array(heard["beats_ms"]) / 1000
        self.bar = heard["beats_per_bar"] * np.median(np.diff(self.beats))
        self.bars = np.array(heard["downbeats_ms"]) / 1000
        self.sections = np.array([section["start_ms"] for section in heard["sections"]]) / 1000

        padded = np.pad(0.1 * self.sound / self.sound.std(), FRAME // 2)
        frames = np.lib.stride_tricks.sliding_window_view(padded, FRAME)[::HOP]
        power = np.abs(np.fft.rfft(frames * np.hanning(FRAME))) ** 2
        edges = np.unique(np.geomspace(2, FRAME // 2, BANDS).astype(int))[:-1]
        decibels = 10 * np.log10(np.add.reduceat(power, edges, axis=1) + 1e-6)
        self.flux = np.maximum(np.diff(decibels, axis=0, prepend=decibels[:1]), 0).sum(axis=1)

    def onset(self, time):
        first, last = (round((time + side * NEAR_SECONDS) * RATE / HOP) for side in (-1, 1))
        return self.flux[max(first, 0) : last + 1].max()

    def is_quiet(self, time):
        """Whether the bar or the section around `time` is."""
        usual = np.mean(self.sound**2)
        for starts in (self.bars, self.sections):
            edges = np.concatenate([[0], starts, [self.beats[-1] + self.bar / 4]])
            index = min(np.searchsorted(edges, time + 0.001), len(edges) - 1)
            part = self.sound[int(edges[index - 1] * RATE) : int(edges[index] * RATE)]
            if np.mean(part**2) <= usual * 10 ** (QUIET_DECIBELS / 10):
                return True
        return False


def measure(binary, path, song, who, args, folder):
    level = folder / "level.ron"
    make = lambda *options: run(binary, "new", level, "--song", path, "--difficulty", args.difficulty, *options)
    command = lambda *words: json.loads(run(binary, *words, "--json"))
    options, player = ["--preset", who], "typical"
    if who == "fitted":
        player = "late"
        fitted = command("simulate", level, "--fit", "--player", player, "--runs", 1)["settings"]
        options = [word for name in FITTED for word in ("--set", f"{name}={json.dumps(fitted[name])}")]
    make(*options)
    text = level.read_text()
    stated = re.search(r"first_beat_ms: ([\d.]+)", text)
    origin = float(stated[1]) / 1000 if stated else song.beats[0]

    def judged(times_ms):
        (folder / "presses.csv").write_text("time_ms\n" + "".join(f"{time}\n" for time in times_ms))
        unfiltered = ["--set", "offset_ms=0", "--set", "acceptance_ms=0", "--set", "cooldown_ms=0"]
        return command("judge", level, folder / "presses.csv", *options, *unfiltered)["presses"]

    # A press on every beat tells which of them are steps.
    on_beats = judged((song.beats[song.beats >= origin - 0.001] - origin) * 1000)
    steps = {row["step"]: origin + row["time_ms"] / 1000 for row in on_beats if abs(row["error_ms"]) < 2}
    route = judged(command("check", level, *options)[0]["par_presses_ms"])
    traps = {int(room) for room in re.findall(r"(\d+): Trap", text)}
    strikes = {row["step"] for row in route if row["verdict"] == "strike"}
    hazards = strikes | {row["step"] for row in route if row["room"] + 1 in traps}

    lull = longest = 0
    for step, time in steps.items():
        lull = 0 if step in hazards or song.is_quiet(time) else lull + (step < route[-1]["step"])
        longest = max(longest, lull + 1)
    onsets = [[song.onset(time) for step, time in steps.items() if (step in strikes) == struck] for struck in (True, False)]
    runs = [command("simulate", level, *options, "--player", player, "--runs", 1, "--seed", seed) for seed in range(args.runs)]
    ends = [(origin + (played["mean_seconds"] or np.inf) - song.seconds) / song.bar for played in runs]
    met = 1 - np.mean([played["flown_past"] for played in runs])
    return min(ends), max(ends), met, longest, np.mean(onsets[0]) / np.mean(onsets[1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("songs", type=Path, nargs="+")
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--difficulty", default="medium")
    args = parser.parse_args()
    print("| Song | Player | Finish, in bars from the end | Hazards met | Steps to a hazard | Onset ratio |")
    print("| --- " * 6 + "|")
    results = {who: [] for who in PLAYERS}
    for path in args.songs:
        song = Song(args.binary, path)
        name = path.parent.name if path.stem == "song" else path.stem
        with tempfile.TemporaryDirectory() as folder:
            for who in PLAYERS:
                results[who].append(measure(args.binary, path, song, who, args, Path(folder)))
                early, late, met, lull, ratio = results[who][-1]
                print(f"| {name} | {who} | {early:+.1f} to {late:+.1f} | {met:.1%} | {lull} | {ratio:.2f} |", flush=True)
    for who, rows in results.items():
        early, late, met, lull, ratio = np.array(rows).T
        print(f"| All, at worst | {who} | {early.min():+.1f} to {late.max():+.1f} | {met.min():.1%} | {lull.max():.0f} "
              f"| {ratio.min():.2f}; mean {ratio.mean():.2f}; {(ratio >= 1.3).sum()} of {len(rows)} reach 1.3 |")


if __name__ == "__main__":
    main()
