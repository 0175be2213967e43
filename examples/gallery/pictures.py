"""Remakes docs/images/ and assets/icon.png from the gallery. Needs Pillow.

cargo build --example gallery && python3 examples/gallery/pictures.py target/debug/examples/gallery
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parents[2]
IMAGES = ROOT / "docs" / "images"


def render(*arguments: str) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as out:
        subprocess.run([sys.argv[1], out, "--set", "graphics=plain", *arguments], check=True)
        return [Image.open(path).convert("RGB") for path in sorted(Path(out).iterdir())]


def still(level: str, room: int, frame: int, *more: str) -> Image.Image:
    film = ["--level", level, "--room", str(room), "--frames", str(frame + 1)]
    return render(*film, "--only", f"film-{frame:03}", *more)[0]


def two_by_two(pictures: list[Image.Image]) -> Image.Image:
    sheet = Image.new("RGB", (1284, 724))
    for n, picture in enumerate(pictures):
        sheet.paste(picture.resize((640, 360), Image.LANCZOS), (n % 2 * 644, n // 2 * 364))
    return sheet


def animation() -> None:
    film = ["--level", "belfry/ringing-the-changes", "--room", "26", "--frames", "125"]
    frames = render(*film, "--size", "640x360")
    sample = two_by_two(frames[::32]).quantize(96, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = [frame.quantize(palette=sample, dither=Image.Dither.NONE) for frame in frames[::2]]
    first.save(IMAGES / "play.gif", save_all=True, append_images=rest, duration=80, loop=0)


def icon() -> None:
    title = render("--only", "page-title", "--size", "3840x2160", "--set", "reduced_motion=true")[0]
    picture = title.crop((2640, 1640, 3080, 2080))
    corners = Image.new("L", picture.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, 439, 439), 90, fill=255)
    picture.putalpha(corners)
    picture.resize((256, 256), Image.LANCZOS).save(ROOT / "assets" / "icon.png", optimize=True)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    large = ["--set", "high_contrast=true", "--set", "text_size=200", "--set", "marker_size=150"]
    zones = [
        still("grotto/leapfrog", 21, 3),
        still("forge/run-up", 69, 3),
        still("belfry/ringing-the-changes", 26, 20),
        still("throne/the-treasury", 11, 20),
    ]
    simple = ["moment-room-5", "moment-room-6", "moment-gate", "vault-grotto-broken"]
    pictures = {
        "simple": two_by_two([render("--only", name, "--set", "view=simple")[0] for name in simple]),
        "play": still("cellar/left-right", 33, 2),
        "zones": two_by_two(zones),
        "boss": render("--only", "boss-belfry")[0],
        "vault": render("--only", "vault-grotto-broken")[0],
        "large-text": still("cellar/left-right", 31, 20, *large),
    }
    for name, picture in pictures.items():
        picture.save(IMAGES / f"{name}.png", optimize=True)
    animation()
    icon()


if __name__ == "__main__":
    main()
