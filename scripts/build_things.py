"""Build the open things that chosen.csv lists, from the picture set that package.json pins.

Installing rlpaint does this. After a change to chosen.csv, so does `make setup`, or running this file.
"""

import json
import math
import subprocess
from pathlib import Path
from typing import Any

from icons import form_of_icon
from studies import chosen

from rlpaint.library.linker import thing_function
from rlpaint.library.outlines import Colour, near
from rlpaint.workspace import LIBRARY, write_whole

ROOT = Path(__file__).parents[1]
ICONS = "node_modules/@iconify-json/noto/icons.json"
CREDIT = (
    "// Credit: outlines adapted from Noto Emoji, copyright Google, under the Apache License 2.0 "
    "(apache.org/licenses/LICENSE-2.0)."
)


def build(icons: Path) -> None:
    noto = json.loads(icons.read_bytes())
    functions = [thing_function(row["name"], [form_of_row(row, noto)]) for row in chosen()]
    write_whole(LIBRARY / "built" / "things.js", "\n\n".join([CREDIT, *functions]) + "\n")
    print(f"Built {len(functions)} things in {LIBRARY / 'built'}.")


def form_of_row(row: dict[str, str], noto: dict[str, Any]) -> dict[str, Any]:
    icon = noto | noto["icons"][row["icon"]]
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {icon["width"]} {icon["height"]}"'
    seat = {"seat": float(row["seat"])} if row["seat"] else {}
    form = form_of_icon(f"<svg {frame}>{icon['body']}</svg>", bool(row["leafy"]))
    if row["dye"]:
        form["dyed"] = shades_of(row["dye"], [colour for _, colour, *_ in form["parts"]])
    return {"rests": row["rests"]} | seat | form


def shades_of(dye: str, colours: list[str]) -> list[str]:
    """The colours that are shades of the dye, nearest first. They are what a sketch's `colour` replaces."""
    shades = [colour for colour in dict.fromkeys(colours) if near(_rgb(colour), _rgb(dye))]
    return sorted(shades, key=lambda shade: math.dist(_rgb(shade), _rgb(dye)))


def _rgb(colour: str) -> Colour:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


if __name__ == "__main__":
    if not (ROOT / ICONS).exists():
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund"], cwd=ROOT, check=True)
    build(ROOT / ICONS)
