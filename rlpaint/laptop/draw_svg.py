"""A program that turns the SVG on its input into a PNG. It runs apart, so that its time can be limited."""

import sys
from xml.etree import ElementTree

from resvg_py import svg_to_bytes

root = ElementTree.fromstring(sys.stdin.buffer.read().decode().strip())
for element in root.iter():
    for key, value in element.items():
        if key.endswith("href") and not value.startswith(("#", "data:")):  # no other file is read
            element.set(key, "#")
svg = ElementTree.tostring(root, "unicode")
png = svg_to_bytes(
    svg, width=1500, height=1500, dpi=96, shape_rendering="crisp_edges", skip_system_fonts=True
)
sys.stdout.buffer.write(png)
