"""A painting painted again for print: at a stated size, and with or without its paper."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageOps

from rlpaint.errors import RlpaintError
from rlpaint.library.linker import HEADING
from rlpaint.painting import Painting
from rlpaint.render import limits
from rlpaint.render.cutout import lifted, paper_colour, solid_parts
from rlpaint.render.renderer import Renderer
from rlpaint.workspace import read_text

DPI, INCH = 300, 25.4
# The shorter and the longer side, in millimetres.
PAPERS = {
    "A6": (105, 148),
    "A5": (148, 210),
    "A4": (210, 297),
    "A3": (297, 420),
    "A2": (420, 594),
    "4x6": (101.6, 152.4),
    "5x7": (127, 177.8),
    "Letter": (215.9, 279.4),
}
MOST_TRIMMED = 0.02  # of a side. A painting that is further from its paper's proportions gets margins.
SMOOTH = Image.Resampling.BILINEAR  # sharper filters leave a pale line beside each dark one
_OTHER_PAPER = """;{
  const { background } = p5.prototype;
  p5.prototype.background = function () { return background.call(this, "COLOUR") };
}"""


@dataclass(frozen=True)
class Print:
    """`width` is in pixels, and `paper` is one of PAPERS. With neither, it is as large as can be painted."""

    width: int | None = None
    paper: str | None = None
    dpi: int = DPI
    transparent: bool = False

    def __post_init__(self) -> None:
        if self.width is not None and self.paper is not None:
            raise RlpaintError("Give a width or a paper size, not both.")
        if self.paper is not None and str(self.paper).capitalize() not in PAPERS:
            raise RlpaintError(f"There is no paper size {self.paper!r}. Choose from {', '.join(PAPERS)}.")
        for name, number in {"width": 1 if self.width is None else self.width, "dpi": self.dpi}.items():
            if number not in range(1, limits.PRINT_SIDE + 1):
                most = f"{limits.PRINT_SIDE:,}"
                raise RlpaintError(f"The {name} must be a whole number from 1 to {most}, not {number!r}.")

    def size_for(self, image: Image.Image) -> tuple[int, int] | None:
        """The size in pixels, if one is stated. Paper is turned the way that the painting is."""
        if self.width:
            wide, tall = int(self.width), self.width * image.height / image.width
        elif self.paper:
            sides = sorted(PAPERS[self.paper.capitalize()], reverse=image.width > image.height)
            wide, tall = (round(side / INCH * self.dpi) for side in sides)
        else:
            return None
        if max(wide, tall) > limits.PRINT_SIDE:
            most = f"{limits.PRINT_SIDE:,}"
            raise RlpaintError(f"That is {wide:,} by {tall:,.0f} pixels, and the limit is {most} a side.")
        return wide, max(1, round(tall))

    def picture(self, painting: Painting) -> Image.Image:
        if not painting.ok or painting.image is None:
            raise RlpaintError(f"The sketch does not paint. {painting.message}")
        size, colour = self.size_for(painting.image), paper_colour(painting.image)
        denser = read_text(Path(__file__).with_name("denser.js"))
        denser = denser.replace("MOST_SIDE", str(limits.CANVAS_SIDE))
        denser = denser.replace("WANTED_SIDE", str(max(size) if size else limits.CANVAS_SIDE))
        with Renderer(workers=1, timeout=20 * limits.SECONDS) as renderer:  # for 36 times the pixels
            large = _painted(painting, denser, renderer)
            picture = _fitted(large, size or large.size, colour)
            if not self.transparent:
                return picture
            solid = Image.new("L", picture.size)
            if HEADING in painting.code:  # the library lays an opaque ground under each thing
                backing = "black" if sum(colour) > 255 else "white"
                backed = _painted(painting, denser + _OTHER_PAPER.replace("COLOUR", backing), renderer)
                solid = _fitted(
                    solid_parts(large, backed, large.width // painting.image.width), picture.size, 0
                )
        return lifted(picture, colour, solid)


def _painted(painting: Painting, script: str, renderer: Renderer) -> Image.Image:
    again = renderer.render(f"{painting.code}\n{script}", painting.seed)
    if again.image is None:
        raise RlpaintError(f"The sketch fails at print size. {again.message}")
    return again.image


def _fitted(image: Image.Image, size: tuple[int, int], margin: int | tuple[int, ...]) -> Image.Image:
    if abs(image.width * size[1] / (image.height * size[0]) - 1) < MOST_TRIMMED:
        return ImageOps.fit(image, size, SMOOTH)
    return ImageOps.pad(image, size, SMOOTH, margin)
