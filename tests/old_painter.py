"""The run that release 8fa6197 shipped as its painter: a real adapter with a version 1 vocabulary."""

import gzip
import shutil
from pathlib import Path

OLD_PAINTER = Path(__file__).parent / "released" / "painter"


def copy_old_run(target, *without):
    """Its logs are kept compressed, and the copy has them as the release wrote them."""
    shutil.copytree(OLD_PAINTER, target, ignore=shutil.ignore_patterns(*without))
    for log in target.glob("rollouts/*.gz"):
        log.with_suffix("").write_bytes(gzip.decompress(log.read_bytes()))
        log.unlink()
    return target
