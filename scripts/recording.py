"""Copy a run into data/runs with only some of its images, since any other can be painted again.

Its sketches keep their ids and their written lines. What was linked may hold Noto's outlines, and stays out.
"""

import re
import shutil

from rlpaint.library.pieces import FILE


def without_linked(file):
    """A log's or a pool's text, in which each sketch is its written lines alone."""
    return re.sub(r', "linked": "\w+"', "", file.read_text())


def copy_run(run, target, parts, paintings):
    """Replace `target` with the run's manifest, its folders named in `parts`, and these paintings' images."""
    shutil.rmtree(target, ignore_errors=True)
    for part in parts:
        shutil.copytree(run.folder / part, target / part, ignore=shutil.ignore_patterns(FILE, ".*"))
    for log in [*target.glob("*/*.jsonl"), *target.glob("pool/pool.json")]:
        log.write_text(without_linked(log))
    shutil.copy(run.folder / "manifest.json", target)
    (target / "images").mkdir()
    for painting in paintings:
        (target / "images" / f"{painting}.webp").write_bytes(run.image(painting))
