"""Turn what happened to a sketch into a status, and a message that says how to mend it."""

import base64
import difflib
import re
import tomllib
from pathlib import Path
from typing import Any

from PIL import Image, ImageColor, ImageStat

from rlpaint.library import linker
from rlpaint.painting import Painting, Status
from rlpaint.render import limits
from rlpaint.render.extract import Extract

_FLAT = 3  # of 255: a picture with no more range than this in any channel shows nothing
_NOT_A_COLOUR = re.compile(r'"(.*)" is not a colour')
_ADVICE = tomllib.loads(Path(__file__).with_name("advice.toml").read_text("utf-8"))
_FAULTS = _ADVICE["faults"]


def refusal(text: str, found: Extract) -> dict[str, Any] | None:
    """The report on a reply that needs no browser, if it is one."""
    code = found.code or ""
    whole, written = max(len(text), len(code)), len(linker.written(code))
    if whole > limits.REPLY_CHARACTERS or written > limits.SKETCH_CHARACTERS:
        return {"fault": "long"}
    if found.code is None:
        return {"fault": "cut_off" if found.open_ended else "no_setup"}
    return None


def painting_from(text: str, found: Extract, seed: int, report: dict[str, Any], timeout: float) -> Painting:
    """The picture is taken out of the report, so that a large batch does not hold each one twice."""
    code, image, fault = found.code or "", None, report.get("fault")
    if not fault:
        pixels = base64.b64decode(report.pop("pixels"))
        image = Image.frombytes("RGB", (report["width"], report["height"]), pixels, "raw", "RGBX")
        if not (fault := _picture_fault(report, image)):
            return Painting(code, seed, "ok", "", image, seen=report.get("seen"))
    last_line = code.rstrip().count("\n") + 1
    line = _colour_line(code, report) or min(report.get("line", 0), last_line)
    status, message = _explain(fault, report, code, line, timeout)
    # A whole sketch may lack its closing fence. A failing one that lacks it was most likely cut off.
    if code and found.open_ended and status in ("no_sketch", "syntax_error", "runtime_error", "no_brush"):
        status, message = "truncated", f"{_FAULTS['cut_off']['message']} As it stands: {message}"
    elif status == "syntax_error" and line == last_line and not code.rstrip(" \t").endswith(tuple("\n;})")):
        status, message = "truncated", f"{_FAULTS['unfinished']['message']} As it stands: {message}"
    changes = [advice for pattern, advice in _ADVICE["changed"].items() if re.search(pattern, code)]
    kept = code if code and status != "no_sketch" else text
    return Painting(kept, seed, status, "\n".join([message, *changes]), image, line=line)


def _colour_line(code: str, report: dict[str, Any]) -> int:
    """The line on which an unknown colour is written, if there is only one. Else 0."""
    if not (colour := _NOT_A_COLOUR.fullmatch(report.get("detail", ""))):
        return 0
    written = re.compile(rf"""(?:(?!//).)*["'`]{re.escape(colour[1])}["'`]""")
    lines = [number for number, line in enumerate(code.split("\n"), 1) if written.match(line)]
    return lines[0] if len(lines) == 1 else 0


def _picture_fault(report: dict[str, Any], image: Image.Image) -> str | None:
    if not report["calls"] and not report["blends"]:
        return "no_calls"
    if all(high - low <= _FLAT for low, high in ImageStat.Stat(image).extrema):
        return "flat"
    return None if report["blends"] else "no_paint"


def _explain(fault: str, report: dict[str, Any], code: str, line: int, timeout: float) -> tuple[Status, str]:
    where, detail = f" on line {line}" if line else "", report.get("detail", "")
    if re.search(r"WEBGL (sketch|canvas)|requires an active renderer", detail):
        fault = "no_webgl"
    if known := _FAULTS.get(fault):
        sizes = {"seconds": timeout, "megabytes": limits.MEMORY // 2**20, "limits": limits}
        return known["status"], known["message"].format(detail=detail, where=where, **sizes)
    lines = code.split("\n")
    quote = f"\n  {lines[line - 1].strip()[:160]}" if line else ""
    status: Status = "syntax_error" if fault == "syntax" else "runtime_error"
    advice = linker.advice(detail, code) or _advice(detail, report.get("names", []))
    return status, f"Error{where}: {detail.rstrip('.')}. {advice}".rstrip() + quote


def _advice(error: str, names: list[str]) -> str:
    if missing := re.search(r"\bbrush\.(\w+) is not a (?:function|constructor)", error):
        if missing[1] in _ADVICE["brush"]:
            return f"It was removed in p5.brush 2. {_ADVICE['brush'][missing[1]]}"
        if close := difflib.get_close_matches(missing[1], names, n=2, cutoff=0.7):
            return f"Did you mean {' or '.join(f'brush.{name}' for name in close)}?"
        return f"p5.brush has only: {', '.join(names)}."
    if (undefined := re.search(r"(\S+) is not defined", error)) and undefined[1] in names:
        return f"Write brush.{undefined[1]}."
    # Arrays and strings have methods of some of these names, so `petals.sort` is not taken for p5's.
    method = re.search(r"(?:\b(?:p5?|sketch)\.|\.(?=curve|\w+[A-Z]))(\w+) is not a function", error)
    if (old := undefined or method) and old[1] in _ADVICE["p5"]:
        return f"It was removed in p5 2. {_ADVICE['p5'][old[1]]}"
    if colour := _NOT_A_COLOUR.fullmatch(error):
        close = difflib.get_close_matches(colour[1].lower(), ImageColor.colormap, n=1) or ["salmon"]
        return f'Use a CSS name such as "{close[0]}", or a code such as "#ffcba4".'
    for pattern, advice in _ADVICE["errors"].items():
        if match := re.search(pattern, error):
            return match.expand(advice)
    return ""
