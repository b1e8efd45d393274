"""Turn what happened to a sketch into a status, and a message that says how to mend it."""

import base64
import difflib
import re
from typing import Any

from PIL import Image, ImageStat

from rlpaint.painting import Painting, Status
from rlpaint.render import limits
from rlpaint.render.extract import Extract

_FLAT = 3  # of 255: a picture with no more range than this in any channel shows nothing

_NO_SKETCH = (
    "There is no sketch. Write function setup() { createCanvas(512, 512, WEBGL); ... } and paint in it."
)
_CUT_OFF = "The reply stops before the sketch is complete. Write a shorter sketch, or allow more tokens."
_NEEDS_WEBGL = (
    "The canvas needs WEBGL: call createCanvas(width, height, WEBGL) in setup(), before any brush call."
)

_GONE = {
    "bleed": "Use brush.fillBleed(strength).",
    "setHatch": "Use brush.hatchStyle(name, colour, weight).",
    "segment": "Use brush.move(angle, length, pressure).",
    "push": "Use p5's own push().",
    "pop": "Use p5's own pop().",
    "rotate": "Use p5's own rotate().",
    "scale": "Use p5's own scale(), or brush.scaleBrushes(factor).",
    "gravity": "Use the angle in brush.fillBleed(strength, direction, angle).",
    "erase": "Paint over the area with brush.wash(colour, 255).",
    **dict.fromkeys(
        ("reDraw", "reBlend", "preload", "colorCache", "noErase", "noGravity", "fillAnimatedMode", "remove"),
        "Remove the call.",
    ),
}
_ADVICE = {
    r"Cannot redefine property: (\w+)": r"p5 already has a \1. Give yours another name.",
    r"import statement|token 'export'|require is not": "Remove it: p5 and brush are already loaded.",
    r"await is only valid": "Declare the function as async.",
    r"Unexpected end of input": "A bracket or a quote is never closed.",
    r"Invalid array length": "A size or a coordinate is NaN, negative or enormous.",
    r"Maximum call stack": "A function calls itself without end. Give it a base case.",
}


def before_running(text: str, found: Extract, seed: int) -> Painting | None:
    """The verdict on a reply that needs no browser, if it is one."""
    if len(text) > limits.REPLY_CHARACTERS or len(found.code or "") > limits.SKETCH_CHARACTERS:
        message = (
            f"The source is too long. The limit is {limits.SKETCH_CHARACTERS:,} characters for a sketch "
            f"and {limits.REPLY_CHARACTERS:,} for a whole reply. Use loops."
        )
        return Painting(found.code or text, seed, "too_large", message)
    if found.code is not None:
        return None
    if found.open_ended:
        return Painting(text, seed, "truncated", _CUT_OFF)
    return Painting(text, seed, "no_sketch", _NO_SKETCH)


def after_running(text: str, found: Extract, seed: int, report: dict[str, Any], timeout: float) -> Painting:
    code, image = found.code or "", None
    line = min(report.get("line", 0), code.rstrip().count("\n") + 1)
    if "fault" in report:
        status, message = _fault(report, code, line, timeout)
    else:
        pixels = base64.b64decode(report["pixels"])
        image = Image.frombytes("RGB", (report["width"], report["height"]), pixels, "raw", "RGBX")
        status, message = _picture(report, image)
    # A whole sketch may lack its closing fence. A failing one that lacks it was most likely cut off.
    if (found.open_ended and status in ("no_sketch", "syntax_error", "runtime_error", "no_brush")) or (
        status == "syntax_error" and not code.rstrip(" \t;)").endswith(("\n", "}"))
    ):
        status, message = "truncated", f"{_CUT_OFF} As it stands: {message}"
    return Painting(text if status == "no_sketch" else code, seed, status, message, image, line=line)


def _picture(report: dict[str, Any], image: Image.Image) -> tuple[Status, str]:
    if not report["calls"] and not report["blends"]:
        return "no_brush", (
            "No p5.brush painting call ran. Set brush.fill() or brush.set(), then call brush.polygon(), "
            "brush.circle() or brush.line(). p5's own shapes do not count."
        )
    advice = (
        "Set brush.fill() or brush.set() before the shape, keep it on the canvas (the origin is the "
        "centre), and call background() first."
    )
    if all(high - low <= _FLAT for low, high in ImageStat.Stat(image).extrema):
        return "blank", f"The picture is one flat colour. {advice}"
    if not report["blends"]:
        return "no_brush", f"The p5.brush calls left no paint. {advice}"
    return "ok", ""


def _fault(report: dict[str, Any], code: str, line: int, timeout: float) -> tuple[Status, str]:
    lines = code.split("\n")
    where = f" on line {line}" if line else ""
    quote = f"\n  {lines[line - 1].strip()[:160]}" if line else ""
    detail = report.get("detail", "")
    match report["fault"]:
        case "time":
            return "timeout", (
                f"The sketch did not finish in {timeout:g} s. Look for a loop or an await that never ends, "
                "or paint fewer shapes."
            )
        case "memory":
            limit = f"{limits.MEMORY // 2**20:,} MB"
            return "too_large", f"The sketch needs more memory than the limit of {limit}. Keep less data."
        case "crash":
            return "too_large", (
                "The sketch crashes the browser. Use smaller arrays and strings, and fewer WEBGL canvases."
            )
        case "canvas":
            return "too_large", (
                f"A canvas with a side of {detail} pixels{where} is too large. The limit is "
                f"{limits.CANVAS_SIDE} pixels a side, after pixelDensity()."
            )
        case "forbidden":
            return "forbidden", f"The sketch {detail}{where}. Remove that, and paint with brush shapes only."
        case "no_setup":
            return "no_sketch", _NO_SKETCH
    if re.search(r"WEBGL (sketch|canvas)|requires an active renderer", detail):
        return "runtime_error", _NEEDS_WEBGL
    status: Status = "syntax_error" if report["fault"] == "syntax" else "runtime_error"
    advice = _advice(detail, report.get("names", []))
    return status, f"Error{where}: {detail.rstrip('.')}. {advice}".rstrip() + quote


def _advice(error: str, names: list[str]) -> str:
    if missing := re.search(r"\bbrush\.(\w+) is not a (?:function|constructor)", error):
        if missing[1] in _GONE:
            return f"It was removed in p5.brush 2. {_GONE[missing[1]]}"
        if close := difflib.get_close_matches(missing[1], names, n=2, cutoff=0.7):
            return f"Did you mean {' or '.join(f'brush.{name}' for name in close)}?"
        return f"p5.brush has only: {', '.join(names)}."
    if undefined := re.search(r"(\S+) is not defined", error):
        if undefined[1] in names:
            return f"Write brush.{undefined[1]}."
        if undefined[1] != "require":
            return "Declare it first. p5's own names exist only once setup() has started."
    for pattern, advice in _ADVICE.items():
        if match := re.search(pattern, error):
            return match.expand(advice)
    return ""
