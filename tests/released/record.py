"""Have a release store one small thing of each kind, for test_promises.py to open with every later one.

    PYTHONPATH=CHECKOUT_OF_THE_RELEASE:tests python -P tests/released/record.py tests/released/COMMIT

That writes COMMIT.zip (the files) and COMMIT.json (what they held). A record is made once, and never
changed. This script calls the release that was recorded last, so it is rewritten for each.
"""

import contextlib
import dataclasses
import hashlib
import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import swatch_model
from PIL import Image
from scripted import Server

import rlpaint
from rlpaint.cli import main

PROMPTS = ["Draw a red tulip in watercolour", "a green heron beside a blue daisy", "Draw a green fern"]
UNSEEN = ["Draw a blue poppy in watercolour"]


def starter():
    store = rlpaint.Store("empty.sqlite")
    return {entry.id: hashlib.sha256(store.image(entry.id)).hexdigest()[:12] for entry in store.entries()}


def warmth(group):
    means = [painting.image.reduce(painting.image.size).getpixel((0, 0)) for painting in group.paintings]
    return [(red - blue) / 255 for red, _, blue in means]


def own_rubric():
    return rlpaint.Rubric({rlpaint.gate(): 0.2, rlpaint.Signal("warmth", warmth): 0.8})


def train(folder, rubric, pool, renderer, steps, policy=None, **changes):
    policy = policy or rlpaint.Policy("swatches", None, "Paint.", 512, 0.7)
    config = rlpaint.LAPTOP.config(max_steps=steps, **changes)
    return rlpaint.train(folder, policy, rubric, pool, renderer, config, PROMPTS, audit=False)


def search(server, renderer, iterations):
    painter = server.chat(system_prompt="Paint.")
    scorer = rlpaint.taste(rlpaint.Taste.load("taste.json"))
    return rlpaint.evolve("search", painter, scorer, server.chat(), renderer, iterations, retests=1)


def script(body):
    """As a painter it obeys "red" in its system prompt, and as a reflection model it proposes that."""
    system = body["messages"][0]
    if system["role"] != "system":
        return "Paint red."
    return swatch_model.SKETCH % ("red" if "red" in system["content"] else "black")


def make_ratings(renderer):
    store = rlpaint.Store()
    paintings = renderer.render_many([swatch_model.SKETCH % hue for hue in ("green", "teal", "gold")], 7)
    fern, heron, lemon = (
        store.add([paintings[0]], prompt="Draw a green fern", subject="fern", program="fern").new[0],
        store.add([paintings[1]], subject="heron", colour="teal", style=["Be bold."], supplement=True).new[0],
        store.add([paintings[2]], prompt="Draw a yellow lemon in watercolour", source="Ñuño").new[0],
    )
    Image.new("RGB", (40, 30), "red").save("red_tulip.png")
    (picture,) = store.add_files("red_tulip.png").new
    for id, tier, rater in [(fern, "okay", "me"), (fern, "love", "me"), (picture, "nope", "Ñuño")]:
        store.rate(id, tier, rater)
    store.rate(store.entries()[0].id, "nope")
    store.record("repeat", [(fern, "me", "okay")])
    store.record("skip", [(lemon, "me", None)])
    rlpaint.export_ratings(store, "ratings.csv")
    pool, mine = store.freeze(), [fern, heron, lemon, picture]
    pool.save("pool")
    taste = rlpaint.Taste.fit(pool)
    taste.save("taste.json")
    *_, page = rlpaint.export(paintings[0], "export", "dot")
    page.write_text(re.sub(r"(?m)^  libraries: .*", "  libraries: [],", page.read_text()))  # not ours to keep
    return {
        "entries": [dataclasses.asdict(entry) for entry in store.entries() if entry.id in mine],
        "ratings": [[*key, tier] for key, tier in store.answers("rating").items()],
        "pool": pool.hash,
        "references": [[entry.id for entry in pool.references(prompt, "key")] for prompt in PROMPTS[::2]],
        "taste": taste.score([store.image(id) for id in mine]).tolist(),
    }


def make_runs(renderer):
    """Each run has two steps. Returns the third step that the release took in a copy of it."""
    pool, later = rlpaint.Pool.load("pool"), {}
    short = {"max_completion_length": 2, "learning_rate": 0.02}
    runs = {
        "distinct": (rlpaint.LAPTOP.rubric(pool), short | {"beta": 0.1, "seed": 3, "top_k": 5}),
        "nine": (rlpaint.LAPTOP.rubric(pool, "nine"), short),
        "varied": (rlpaint.LAPTOP.rubric(pool, "varied"), short),
        "next": (rlpaint.LAPTOP.rubric(pool, "four"), short),
    }
    for name, (rubric, changes) in runs.items():
        start = rlpaint.Run("runs/distinct").policy() if name == "next" else None
        train(f"runs/{name}", rubric, pool, renderer, 2, start, **changes)
        shutil.copytree(f"runs/{name}", f"out/{name}")
        assert main(["train", "--run", f"out/{name}", "--steps", "3", "--no-audit"]) == 0
        log = rlpaint.Run(f"out/{name}").rollouts().query("step == 3")
        later[name] = json.loads(log.drop(columns="step_seconds").to_json(orient="records"))
    rlpaint.evaluate("runs/varied", renderer, UNSEEN, each=3)
    rlpaint.evaluate("runs/varied", renderer, ["Draw a moss"], each=2)
    return later


def make_painters(renderer):
    """A warm start with a vocabulary, and the same after it has learnt a subject, as `learn` teaches it."""
    from rlpaint.loops.parts import as_part

    from rlpaint import learning

    entries = [e for e in rlpaint.Store().entries() if e.source == "starter (library)" and not e.held_out]
    taught = rlpaint.warm_start(
        "warm_start",
        rlpaint.Policy("swatches", None, "Paint.", 9999, 0.7),
        entries[:3],
        1,
        2,
        vocabulary=True,
    )
    code, _ = as_part("disc", swatch_model.SKETCH % "red", renderer)
    learnt = learning._teach(Path("learnt"), taught, entries[:3], "disc", {"disc": [(code, "red")]})
    brief = [dataclasses.replace(policy, max_tokens=4) for policy in (taught, learnt)]
    return {policy.adapter.name: policy.write(PROMPTS) for policy in brief}


if __name__ == "__main__":
    target, server = Path(sys.argv[1]).resolve(), Server(script)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), rlpaint.Renderer() as renderer:
        os.environ["RLPAINT_HOME"] = "workspace"
        swatch_model.save("swatches")
        held = make_ratings(renderer) | {"replies": make_painters(renderer)}
        shutil.copy("workspace/ratings.sqlite", "out.sqlite")
        held["third_step"] = make_runs(renderer)
        shutil.move("out.sqlite", "workspace/ratings.sqlite")  # without the paintings that the runs offered
        found = search(server, renderer, 2)
        held["search"] = {"nodes": found.nodes, "best_prompt": found.best_prompt}
        record = {"held": held, "starter": starter()}
        # Caches, model cards, and the checkpoint that a resume does not read.
        unneeded = "out empty.sqlite replies-v1 embeddings-* README.md training_args.bin checkpoint-1"
        shutil.copytree(".", "out/kept", ignore=shutil.ignore_patterns(*unneeded.split()))
        shutil.make_archive(str(target), "zip", "out/kept")
    target.with_suffix(".json").write_text(json.dumps(record, separators=(",", ":")) + "\n")
