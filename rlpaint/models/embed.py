"""Image and text embeddings of unit length. Each image is embedded once."""

import hashlib
import io
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from rlpaint.models.hub import pretrained
from rlpaint.workspace import STARTER

SIGLIP = "google/siglip-base-patch16-224"
DINO = "facebook/dinov2-small"  # the yardstick for diversity, kept out of every reward
BATCH = 8


def image_key(webp: bytes) -> str:
    return hashlib.sha256(webp).hexdigest()[:24]


class Embedder:
    """SigLIP, or DINOv2 for images alone. Vectors are kept in memory, and in the file `cache` if given."""

    def __init__(self, name: str = SIGLIP, cache: Path | None = None) -> None:
        self.name, self.cache = name, cache

    def images(self, images: Sequence[bytes]) -> np.ndarray:
        """A row for each prepared image (`Painting.webp`)."""
        known = _in_memory(self.name)
        # Only a square picture is in memory under its plain key, and then it need not be opened.
        keys = [key if (key := image_key(image)) in known else _vector_key(image) for image in images]
        for key in set(keys) - known.keys():
            for (vector,) in self._in_cache(
                "SELECT vector FROM vectors WHERE model = ? AND key = ?", self.name, key
            ):
                known[key] = np.frombuffer(vector, np.float16)
        missing = list({k: i for k, i in zip(keys, images, strict=True) if k not in known}.items())
        for start in range(0, len(missing), BATCH):
            names, batch = zip(*missing[start : start + BATCH], strict=True)
            # Rounded as the cache rounds, so a score never depends on whether it was cached.
            known.update(zip(names, self._embed(batch).astype(np.float16), strict=True))
            for key in names:
                self._in_cache(
                    "INSERT OR IGNORE INTO vectors VALUES (?, ?, ?)", self.name, key, known[key].tobytes()
                )
        return np.array([known[key] for key in keys], np.float32)

    def text(self, text: str) -> np.ndarray:
        return _text(self.name, text)

    def _in_cache(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        """A cache that is damaged, or cannot be written, is done without."""
        with (
            suppress(sqlite3.DatabaseError),
            closing(sqlite3.connect(self.cache or ":memory:", timeout=60)) as db,
            db,
        ):
            db.execute("CREATE TABLE IF NOT EXISTS vectors (model, key, vector, PRIMARY KEY (model, key))")
            return db.execute(statement, values).fetchall()
        return []

    def _embed(self, images: Sequence[bytes]) -> np.ndarray:
        model, processor = _load(self.name)
        pictures = [_on_square_paper(Image.open(io.BytesIO(image)).convert("RGB")) for image in images]
        pixels = processor(images=pictures, return_tensors="pt").to(model.device)
        return _unit(getattr(model, "get_image_features", model), pixels)


def _vector_key(webp: bytes) -> str:
    """Under the plain key of a picture that is not square, an old cache has the vector of a squashed one."""
    wide, tall = Image.open(io.BytesIO(webp)).size
    return image_key(webp) + ("" if wide == tall else "-padded")


def _on_square_paper(picture: Image.Image) -> Image.Image:
    """SigLIP's processor would squash a page, and DINOv2's would cut off its ends."""
    pixels = np.asarray(picture)
    paper = np.median(np.vstack([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]), axis=0)
    return ImageOps.pad(picture, (max(picture.size), max(picture.size)), color=tuple(paper.astype(int)))


@cache
def _in_memory(name: str) -> dict[str, np.ndarray]:
    """At first the starter paintings' embeddings, which would take minutes to compute on a laptop."""
    with np.load(STARTER / "embeddings.npz") as file:
        return dict(zip(file["keys"].tolist(), file["vectors"], strict=True)) if file["model"] == name else {}


@cache
def _load(name: str) -> tuple[Any, Any]:
    import torch

    from rlpaint.models.products import use_onednn

    model = pretrained("AutoModel", name).eval().requires_grad_(False)
    use_onednn(model.to("cuda" if torch.cuda.is_available() else "cpu"))
    return model, pretrained("AutoProcessor", name)


@cache
def _text(name: str, text: str) -> np.ndarray:
    model, processor = _load(name)
    # SigLIP was trained on lower-case text padded to full length, and scores anything else badly.
    tokens = processor(text=[text.lower()], padding="max_length", truncation=True, return_tensors="pt")
    return _unit(model.get_text_features, tokens.to(model.device))[0]


def _unit(features: Any, inputs: Any) -> np.ndarray:
    import torch

    with torch.inference_mode():
        return torch.nn.functional.normalize(features(**inputs).pooler_output, dim=-1).cpu().numpy()
