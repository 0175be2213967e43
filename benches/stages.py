"""The platforms on which timing.py can play, each on a Desk.

Each starts a level of clicks, and returns a function that gives the presses as the game judged them.
Beyond what desk.py needs, they need what scripts/test-wine and scripts/test-web install and build.
"""

from __future__ import annotations

import csv
import json
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from desk import Desk, wait_for

PROJECT = Path(__file__).resolve().parent.parent
CLICKS = '(name: "Timing", bpm: 120, music: Click, rooms: {5000: Exit})'

Judged = Callable[[], list[dict]]


def x11(desk: Desk, game: str, settings: list[str], launcher: tuple[str, ...] = ()) -> Judged:
    level, log, said = (desk.home / name for name in ["timing.ron", "presses.csv", "said.txt"])
    level.write_text(CLICKS)
    files = [level, "--log", log, "--transcript", said, "--data-dir", desk.home / "data"]
    desk.launch([*launcher, game, "play", *files, "--preset", "classic", *(f"--set={it}" for it in settings)])
    wait_for(lambda: said.exists() and "Press to start" in said.read_text(), "the level", seconds=60)
    time.sleep(2)
    desk.tap()
    return lambda: list(csv.DictReader(log.read_text().splitlines()))


def wayland(desk: Desk, game: str, settings: list[str]) -> Judged:
    """Weston is a window on the desk's display, and passes its keys and clicks on."""
    width, height = desk.size.split("x")
    shell = ["--shell=kiosk-shell.so", "--no-config", "--socket=weston", "--idle-time=0"]
    window = ["--backend=x11-backend.so", "--use-pixman", f"--width={width}", f"--height={height}"]
    desk.spawn(["weston", *shell, *window], stderr=subprocess.DEVNULL)
    wait_for((desk.home / "weston").exists, "the compositor")
    return x11(desk, game, settings, ("env", "-u", "DISPLAY", "WAYLAND_DISPLAY=weston"))


def wine(desk: Desk, game: str, settings: list[str]) -> Judged:
    """`game` is the Windows build."""
    return x11(desk, game, settings, (str(PROJECT / "scripts/wine"),))


def browser(engine: str) -> Callable[[Desk, str, list[str]], Judged]:
    def stage(desk: Desk, game: str, settings: list[str]) -> Judged:
        """`game` is the desktop build, which reads the browser's replay."""
        command = ["node", PROJECT / "benches/browser.mjs", engine, CLICKS, ",".join(settings)]
        tab = desk.spawn(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        if not tab.stdout.readline():
            raise RuntimeError(f"the level did not start in {engine}")

        def judged() -> list[dict]:
            replay = tab.communicate()[0].strip()
            if not replay:
                raise RuntimeError(f"{engine} gave no replay")
            return json.loads(subprocess.check_output([game, "replay", replay, "--json"]))["presses"]

        return judged

    return stage


STAGES = {"x11": x11, "wayland": wayland, "wine": wine, "firefox": browser("firefox"), "webkit": browser("webkit")}
