"""The library of parts and its composer of lessons. Its modules lie with the parts, in data/library."""

from rlpaint.workspace import SHIPPED

__path__ = [str(SHIPPED / "library")]
