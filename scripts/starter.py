"""Add paintings from data/library to the starter pool. Those that are there are never changed.

python scripts/starter.py paint DIR N  paint N lessons, and write sheets to rate blind into DIR/sheets
python scripts/starter.py add DIR      add them, with the ratings in DIR/sheets/*.csv (number,rating)
"""

import json
import sys
from pathlib import Path

import blind
import numpy as np
import pandas as pd

import rlpaint
from rlpaint.library.linker import written
from rlpaint.library.words import spoken
from rlpaint.models.embed import Embedder, image_key
from rlpaint.pool.entry import STARTER_RATER
from rlpaint.workspace import STARTER

sys.path.append(str(Path(__file__).with_name("novice")))
from lessons import lesson

SOURCE = "starter (linked)"
FIRST_SEED = 1_000_000  # far beyond the seeds of the painter's lessons


def paint(folder, count):
    first_seed = FIRST_SEED + sum(entry.source == SOURCE for entry in rlpaint.Store().entries())
    lessons = [lesson(first_seed + number) for number in range(int(count))]
    with rlpaint.Renderer(workers=1) as renderer:
        paintings = renderer.render_many([each.reply for each in lessons], range(len(lessons)))
    if failed := [painting.message for painting in paintings if not painting.ok]:
        sys.exit(f"Mend the library first: {failed}")
    records = []
    Path(folder, "images").mkdir(parents=True, exist_ok=True)
    for taught, painting in zip(lessons, paintings, strict=True):
        Path(folder, "images", f"{painting.id}.webp").write_bytes(painting.webp)
        thing = taught.request.things[0]
        # Version 1 of this file calls the subject a flower.
        record = {"id": painting.id, "program": spoken(thing.name), "flower": spoken(thing.name)}
        record |= {"colour": thing.colour, "seed": painting.seed, "source": SOURCE, "style": []}
        records.append(record | {"prompt": taught.request.prompt, "code": written(painting.code)})
    Path(folder, "paintings.json").write_text(json.dumps(records))
    key = pd.DataFrame({"group": "library", "painting": [painting.id for painting in paintings]})
    anchors, pictures = blind.anchors(12)
    blind.write_sheets(pd.concat([key, anchors]), [p.webp for p in paintings] + pictures, folder)


def add(folder):
    rated, records = blind.answers(folder), json.loads(Path(folder, "paintings.json").read_text())
    print(pd.crosstab(rated.group, rated.rating))
    pool = json.loads((STARTER / "paintings.json").read_text())
    if {record["id"] for record in records} & {record["id"] for record in pool["paintings"]}:
        sys.exit("These paintings are in the starter pool already.")
    images = [Path(folder, "images", f"{record['id']}.webp").read_bytes() for record in records]
    vectors = Embedder(cache=Path(folder, "embeddings.sqlite")).images(images).astype(np.float16)
    for record, image in zip(records, images, strict=True):
        (STARTER / "images" / f"{record['id']}.webp").write_bytes(image)
    lines = ",\n".join(map(json.dumps, pool["paintings"] + records))
    (STARTER / "paintings.json").write_text(f'{{"version": 1, "paintings": [\n{lines}\n]}}\n')
    ratings = rated.query("group == 'library'")[["painting", "rating"]].assign(rater=STARTER_RATER)
    ratings.to_csv(STARTER / "ratings.csv", mode="a", header=False, index=False)
    old = dict(np.load(STARTER / "embeddings.npz"))
    keys = [*old["keys"], *map(image_key, images)]
    np.savez(
        STARTER / "embeddings.npz", model=old["model"], keys=keys, vectors=np.r_[old["vectors"], vectors]
    )


if __name__ == "__main__":
    command = {"paint": paint, "add": add}.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
