"""Sketches in, paintings out: p5.brush in headless Chromium, offline, seeded and with limits."""

from rlpaint.render.files import read_sketch, sketch_in
from rlpaint.render.renderer import Renderer

__all__ = ["Renderer", "read_sketch", "sketch_in"]
