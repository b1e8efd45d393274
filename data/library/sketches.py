"""Read the library's parts, and assemble them into a whole sketch of one regular shape."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

LIBRARY = Path(__file__).parent
FUNCTION = re.compile(r"^function (\w+)\(.*?^}", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Call:
    """One thing in the picture. Its colour is a key of the palette."""

    part: str
    x: int
    y: int
    angle: int
    size: int
    colour: str
    root: tuple[int, int] | None = None

    def __str__(self) -> str:
        pose = f"x: {self.x}, y: {self.y}, angle: {self.angle}, size: {self.size}, "
        root = f"root: {list(self.root)}, " if self.root else ""
        return f"{self.part}({{ {pose}{root}colour: palette.{self.colour} }});"


@dataclass(frozen=True)
class Part:
    """A part from outside the library: its function's name, its source, and the word for its own colour."""

    name: str
    source: str
    colour: str


def functions(file: Path) -> dict[str, str]:
    """The source of each top-level function in a file, by name."""
    return {found[1]: found[0] for found in FUNCTION.finditer(file.read_text(encoding="utf-8"))}


@cache
def parts() -> dict[str, str]:
    """The source of every part, by name."""
    sources: dict[str, str] = {}
    for file in sorted((LIBRARY / "parts").glob("*.js")):
        sources |= functions(file)
    return sources


@cache
def brushwork() -> str:
    """The functions that all parts share."""
    return (LIBRARY / "brushwork.js").read_text(encoding="utf-8").strip()


def assemble(
    title: str,
    palette: Mapping[str, str],
    hand: Mapping[str, float],
    calls: Sequence[Call],
    own: Part | None = None,
) -> str:
    """A sketch that runs in stock p5 with p5.brush. It defines its parts in the order of their first call."""
    colours = ", ".join(f'{key}: "{value}"' for key, value in palette.items())
    habits = ", ".join(f"{key}: {value:g}" for key, value in hand.items())
    head = f"// {title}\nconst palette = {{ {colours} }};\nconst hand = {{ {habits} }};"
    used = dict.fromkeys(call.part for call in calls)
    sources = [own.source.strip() if own and name == own.name else parts()[name] for name in used]
    steps = ["createCanvas(512, 512, WEBGL);", "background(palette.paper);", "prepare();", *calls]
    body = "".join(f"  {step}\n" for step in steps)
    return "\n\n".join([head, brushwork(), *sources, f"function setup() {{\n{body}}}"])
