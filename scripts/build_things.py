"""Build the open things that chosen.csv lists, from the npm packages that package.json pins.

`make things` installs those, and runs this.
"""

import colorsys
import json
import re
import sys
import unicodedata
from pathlib import Path
from typing import Any

from studies import chosen, own

from rlpaint.library.outlines import Thing, thing_from_svg, thing_function
from rlpaint.workspace import LIBRARY

PACKAGES = LIBRARY / "node_modules"
CREDIT = (
    "// Credit: outlines adapted from Noto Emoji, copyright Google, under the Apache License 2.0 "
    "(apache.org/licenses/LICENSE-2.0)."
)


def build(rows: list[dict[str, str]], folder: Path) -> None:
    """Write things.js, which the linker reads, and words.json, which has the words for each thing."""
    noto = _read("@iconify-json/noto/icons.json")
    emoji = {_icon_name(entry["label"]): entry for entry in _read("emojibase-data/en/data.json")}
    functions = [CREDIT + "\n"]
    words = {name: {"names": names, "keywords": []} for name, names in own().items()}
    for row in rows:
        name, entry = row["name"], emoji.get(row["icon"], {"label": row["name"], "tags": []})
        functions.append(thing_function(name, _thing(noto, row)))
        spoken = re.sub("[A-Z]", r" \g<0>", name).lower()
        names = list(dict.fromkeys([spoken, entry["label"].lower()]))
        words[name] = {"names": names, "keywords": [tag for tag in entry["tags"] if tag not in names]}
    folder.mkdir(exist_ok=True)
    (folder / "things.js").write_text("\n".join(functions), "utf-8")
    (folder / "words.json").write_text(json.dumps(words, indent=1), "utf-8")


def _read(path: str) -> Any:
    return json.loads((PACKAGES / path).read_text("utf-8"))


def _icon_name(label: str) -> str:
    plain = unicodedata.normalize("NFKD", label.lower()).encode("ascii", "ignore").decode()
    return re.sub("[^a-z0-9]+", "-", plain).strip("-")


def _thing(noto: dict[str, Any], row: dict[str, str]) -> Thing:
    icon = noto | noto["icons"][row["icon"]]
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {icon["width"]} {icon["height"]}"'
    thing = thing_from_svg(f"<svg {frame}>{icon['body']}</svg>", row["rests"])
    if row["seat"]:
        thing["seat"] = float(row["seat"])
    if row["leafy"]:
        thing["parts"] = [(*part, "leaf") if _is_leaf(*part) else part for part in thing["parts"]]
    return thing


def _is_leaf(role: str, colour: str, rings: str) -> bool:
    hue, saturation, _ = colorsys.rgb_to_hsv(*bytes.fromhex(colour[1:]))
    return 65 < hue * 360 < 170 and saturation > 0.2 and role != "mark"


if __name__ == "__main__":
    if not (PACKAGES / "@iconify-json/noto").is_dir():
        sys.exit("The picture set is not installed. Run `make things`.")
    build(chosen(), LIBRARY / "built")
    print(f"Built {len(chosen())} things in {LIBRARY / 'built'}.")
