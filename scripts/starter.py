"""Add paintings to the starter pool. Those that are there are never changed.

python scripts/starter.py paint DIR PAINTER N  a painter has one try at each of N training prompts.
                                               Any further words are style lines for its system prompt
python scripts/starter.py take DIR RUN N       take N of a run's rollouts by lot, from its second half
python scripts/starter.py sheets DIR           write all of those as sheets to rate blind, once for each rater
python scripts/starter.py add DIR              add them, each with the middle one of its ratings
"""

import gzip
import json
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import blind
import numpy as np
import pandas as pd

import rlpaint
from rlpaint.library.pieces import restored, stowed
from rlpaint.models.embed import Embedder, image_key
from rlpaint.pool.entry import STARTER_RATER
from rlpaint.workspace import STARTER

LISTING = STARTER / "paintings.json.gz"


def paint(folder, painter, count, *style_lines):
    prompts = Random(Path(painter).name).sample(rlpaint.TRAINING_PROMPTS, int(count))
    policy = replace(rlpaint.LAPTOP, painter=painter).policy()
    policy = replace(policy, system_prompt=" ".join([policy.system_prompt, *style_lines]))
    with rlpaint.Renderer() as renderer:
        paintings = rlpaint.paint(prompts, policy, renderer, seed=len(rlpaint.Store().entries()))
    for prompt, each in zip(prompts, paintings, strict=True):
        if each.ok:
            _keep(
                folder,
                "novice" if painter == "novice" else "trained",
                prompt,
                each.id,
                each.code,
                each.seed,
                each.webp,
            )


def take(folder, name, count):
    run = rlpaint.Run(name)
    rows = run.rollouts().query(f"status == 'ok' and step > {run.steps // 2}").drop_duplicates("painting")
    for row in rows.sample(int(count), random_state=0).itertuples():
        _keep(
            folder,
            "trained",
            run.request(row.prompt),
            row.painting,
            row.code,
            row.seed,
            run.image(row.painting),
        )


def _keep(folder, painter, request, id, code, seed, image):
    # The starter list calls the subject a flower.
    record = {"id": id, "program": f"linked {request.subject}", "flower": request.subject}
    record |= {"colour": request.colour, "seed": seed, "source": f"starter ({painter})", "style": []}
    Path(folder, "paintings").mkdir(parents=True, exist_ok=True)
    Path(folder, "paintings", f"{id}.json").write_text(json.dumps(record | {"prompt": request, "code": code}))
    Path(folder, "paintings", f"{id}.webp").write_bytes(image)


def _kept(folder):
    """The records, and their pictures."""
    files = sorted(Path(folder, "paintings").glob("*.json"))
    return [json.loads(f.read_text()) for f in files], [f.with_suffix(".webp").read_bytes() for f in files]


def sheets(folder):
    records, images = _kept(folder)
    key = pd.DataFrame({"group": record["source"], "painting": record["id"]} for record in records)
    blind.write_for_panel(key, images, folder)
    Embedder(cache=Path(folder, "embeddings.sqlite")).images(images)


def add(folder):
    rated, (records, images) = blind.verdicts(folder), _kept(folder)
    print(pd.crosstab(rated.group, rated.rating))
    known = restored(json.loads(gzip.decompress(LISTING.read_bytes()))["paintings"], STARTER)
    if {record["id"] for record in records} & {record["id"] for record in known}:
        sys.exit("These paintings are in the starter pool already.")
    vectors = Embedder(cache=Path(folder, "embeddings.sqlite")).images(images).astype(np.float16)
    for record, image in zip(records, images, strict=True):
        (STARTER / "images" / f"{record['id']}.webp").write_bytes(image)
    lines = ",\n".join(map(json.dumps, stowed(known + records, STARTER)))
    LISTING.write_bytes(gzip.compress(f'{{"version": 2, "paintings": [\n{lines}\n]}}\n'.encode(), mtime=0))
    (STARTER / ".linked.lock").unlink(missing_ok=True)
    ratings = rated[rated.group.str.startswith("starter")][["painting", "rating"]].assign(rater=STARTER_RATER)
    ratings.to_csv(STARTER / "ratings.csv", mode="a", header=False, index=False)
    old = dict(np.load(STARTER / "embeddings.npz"))
    keys = [*old["keys"], *map(image_key, images)]
    np.savez(
        STARTER / "embeddings.npz", model=old["model"], keys=keys, vectors=np.r_[old["vectors"], vectors]
    )


if __name__ == "__main__":
    command = {each.__name__: each for each in (paint, take, sheets, add)}.get("".join(sys.argv[1:2]))
    command(*sys.argv[2:]) if command else sys.exit(__doc__)
