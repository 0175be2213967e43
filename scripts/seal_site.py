"""The last step of `scripts/web`: compresses the game and the workshop, names their builds, and
checks the size of what a player downloads."""

import gzip
import hashlib
import json
import sys
from pathlib import Path


def files_of(folder: Path) -> list[Path]:
    """Those of the page in `folder`, without the workshop's if that is inside it."""
    paths = folder.rglob("*")
    return sorted(path for path in paths if path.is_file() and folder / "workshop" not in path.parents)


def seal(folder: Path, code: str, program: str) -> int:
    """Seals the page whose scripts are in the subfolder `code`, and returns its size."""
    module = folder / code / f"{program}_bg.wasm"
    # Not `.gz`, which some hosts serve in a way that makes the browser unpack it first.
    module.with_name(f"{program}.wasm.gzip").write_bytes(gzip.compress(module.read_bytes(), mtime=0))
    module.unlink()

    # With a folder named for each build, no cache can mix the files of two.
    build = hashlib.sha256(b"".join(path.read_bytes() for path in files_of(folder))).hexdigest()[:12]
    (folder / code).rename(folder / f"{code}-{build}")
    for path in (*folder.glob("*.html"), *folder.glob("*.json")):
        path.write_text(path.read_text("utf-8").replace(f'"{code}/', f'"{code}-{build}/'), "utf-8")

    worker = folder / "offline.js"
    kept = ["./", *(path.relative_to(folder).as_posix() for path in files_of(folder) if path != worker)]
    header = f"const BUILD = {json.dumps(build)};\nconst FILES = {json.dumps(kept)};\n"
    worker.write_text(header + worker.read_text("utf-8"), "utf-8")
    return sum(path.stat().st_size for path in files_of(folder))


if __name__ == "__main__":
    site, limit = Path(sys.argv[1]), int(sys.argv[2])
    game, workshop = seal(site, "game", "beatcrawl"), seal(site / "workshop", "page", "workshop")
    print(f"{site} is {game / 1e6:.2f} MB, and its workshop {workshop / 1e6:.2f} MB", file=sys.stderr)
    if game > limit:
        sys.exit(f"error: the download is over its limit of {limit / 1e6:.0f} MB")
