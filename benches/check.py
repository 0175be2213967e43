"""Times `beatcrawl check` on long and awkward levels, and on input past the limits.

Usage: python3 benches/check.py PATH/TO/beatcrawl

Each figure is the median of five runs. It exits with status 1 if a case misses its target.
Peak memory comes from wait4, so this runs on Linux and macOS.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

RUNS = 5
PRIMES = [61, 59, 53, 47, 43, 41, 37, 31]
KINDS = ["blue", "yellow", "purple", "boss"]


@dataclass
class Case:
    name: str
    path: Path
    status: int
    most_ms: float
    most_mb: float = float("inf")


def level(rooms: Iterable[tuple[int, str]], last: int) -> str:
    listed = "".join(f"{room}: {feature},\n" for room, feature in rooms)
    return f"(bpm: 120, rooms: {{\n{listed}{last}: Exit}})"


def one_safe_step_in(steps: int) -> str:
    return f'pattern: ".{"#" * (steps - 1)}"'


def enemies(rooms: int) -> str:
    return level(((n, f'Enemy("{KINDS[n % 4]}")') for n in range(1, rooms)), rooms)


def gems_and_springs(rooms: int, lengths: list[int]) -> str:
    def feature(room: int) -> str:
        pattern = one_safe_step_in(lengths[room * room // 7 % len(lengths)])
        if room % 10 == 3:
            return f"Spring({pattern}, to: {room + 7})"
        return f"Gem({pattern}, points: {1 + room % max(lengths)})"

    return level(((n, feature(n)) for n in range(1, rooms) if n % 10), rooms)


def coprime_traps(in_a_row: int, rooms: int) -> str:
    places = ((n, n % (in_a_row + 1)) for n in range(1, rooms))
    traps = ((n, f"Trap({one_safe_step_in(PRIMES[place - 1])})") for n, place in places if place)
    return level(traps, rooms)


def ten_years(events: int) -> str:
    """An office's export. One event in twenty repeats, and half of those have no end."""

    def event(number: int) -> str:
        day = date.today() + timedelta(days=number * 3650 // events - 3600)
        start = f"{day:%Y%m%d}T{8 + number % 9:02}"
        rules = {0: "RRULE:FREQ=WEEKLY;COUNT=26\n", 20: "RRULE:FREQ=YEARLY\n"}
        rule = "RRULE:FREQ=WEEKLY\n" if number % 1000 == 20 else rules.get(number % 40, "")
        guests = "".join(f"ATTENDEE;CN=Guest {n}:mailto:guest{n}@work.example\n" for n in range(4))
        return (
            f"BEGIN:VEVENT\nUID:{number}@work.example\nSUMMARY:Meeting {number}\n{rule}"
            f"DTSTART;TZID=Europe/Berlin:{start}0000\nDTEND;TZID=Europe/Berlin:{start}4500\n"
            f"ORGANIZER:mailto:boss@work.example\n{guests}DESCRIPTION:{'An agenda. ' * 20}\nEND:VEVENT\n"
        )

    return f"BEGIN:VCALENDAR\n{''.join(map(event, range(events)))}END:VCALENDAR\n"


def cases(binary: str, folder: Path) -> Iterator[Case]:
    def written(name: str, text: str, *expected: float) -> Case:
        path = folder / f"{name}.ron"
        path.write_text(text)
        return Case(name, path, *expected)

    for rooms, target in [(1_000, (50,)), (10_000, (500, 100))]:
        name = f"{rooms:,} rooms, generated"
        path = folder / f"{name}.ron"
        options = ["--rooms", str(rooms), "--difficulty", "10"]
        subprocess.run([binary, "new", path, *options], check=True, capture_output=True)
        yield Case(name, path, 0, *target)
        yield written(f"{rooms:,} rooms, all enemies", enemies(rooms), 0, *target)
        prizes = gems_and_springs(rooms, [2, 3, 4, 6, 8])
        yield written(f"{rooms:,} rooms, all gems and springs", prizes, 0, *target)
    for rooms in [1_000, 10_000]:
        prizes = gems_and_springs(rooms, PRIMES)
        yield written(f"{rooms:,} rooms of coprime gems and springs", prizes, 0, 5000)
    yield written("8 coprime traps in a row", coprime_traps(8, 9), 1, 5000)
    yield written("10,000 rooms of coprime traps", coprime_traps(4, 10_000), 1, 5000)
    (folder / "work.ics").write_text(ten_years(20_000))
    yield Case("calendar of 20,000 events in ten years", folder / "work.ics", 0, 2000)
    yield written("file over 8 MiB", enemies(4) + " " * (8 << 20), 1, 1000)
    yield written("room 100,001 after 100,000 enemies", enemies(100_001), 1, 1000)
    yield written("pattern of 65 steps", level([(1, f"Trap({one_safe_step_in(65)})")], 2), 1, 1000)
    yield written("401 BPM", enemies(4).replace("120", "401"), 1, 1000)


def measure(binary: str, case: Case) -> tuple[float, float, float]:
    """Milliseconds on the clock and of CPU, and peak megabytes."""
    started = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    child = subprocess.Popen([binary, "check", case.path], **quiet)
    _, status, usage = os.wait4(child.pid, 0)
    wall = time.perf_counter() - started
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != case.status:
        sys.exit(f"{case.name}: exit status {child.returncode}, not {case.status}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return 1000 * wall, 1000 * (usage.ru_utime + usage.ru_stime), peak_bytes / 1e6


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    missed = False
    print(f"{'':44}{'ms':>7}{'CPU ms':>8}{'MB':>6}{'target ms':>11}")
    with tempfile.TemporaryDirectory() as folder:
        for case in cases(sys.argv[1], Path(folder)):
            runs = [measure(sys.argv[1], case) for _ in range(RUNS)]
            ms, cpu_ms, mb = map(statistics.median, zip(*runs))
            misses = ms >= case.most_ms or mb >= case.most_mb
            missed |= misses
            verdict = "  MISSED" if misses else ""
            print(f"{case.name:44}{ms:7.0f}{cpu_ms:8.0f}{mb:6.0f}{case.most_ms:11}{verdict}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
