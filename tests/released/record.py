"""Record what a release offers and stores, for test_promises.py to hold every later one to it.

    PYTHONPATH=CHECKOUT_OF_THE_RELEASE:tests python -P tests/released/record.py tests/released/COMMIT

That writes COMMIT.json (names, signatures, flags, JSON keys, starter paintings) and COMMIT.zip (files).
A record is made once, and never changed.
"""

import argparse
import contextlib
import dataclasses
import hashlib
import importlib
import inspect
import io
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
from rlpaint.cli import main, parser

# Beside rlpaint.__all__: what the notebooks import by module path, and the classes that functions return.
BY_PATH = {
    "workspace": ["loops", "SHIPPED"],
    "painting": ["prepare"],
    "pool.validity": ["agreement", "cross_validated_auc", "held_out_auc", "learning_curve"],
    "views.pool_plots": ["colour_coverage", "learning_curves"],
    "views.style": ["figure", "PALETTE"],
    "profiles": ["Profile"],
    "pool.entry": ["Entry"],
    "pool.store": ["Added"],
    "reward.audit": ["Audit"],
    "diagnostics.report": ["Diagnosis"],
    "diagnostics.comparison": ["Comparison"],
}
PROMPTS = ["Draw a red tulip in watercolour", "a green heron beside a blue daisy", "Draw a green fern"]
UNSEEN = ["Draw a blue poppy in watercolour"]


def parameters(function):
    found = []
    for parameter in inspect.signature(function).parameters.values():
        if not parameter.name.startswith("_"):
            default = None if parameter.default is parameter.empty else repr(parameter.default)[:60]
            found.append([parameter.name, parameter.kind.name, default])
    return found


def names():
    """Each public name, with its parameters if it is called."""
    things = {name: getattr(rlpaint, name) for name in rlpaint.__all__}
    for module, listed in BY_PATH.items():
        for name in listed:
            things[f"{module}.{name}"] = getattr(importlib.import_module(f"rlpaint.{module}"), name)
    for name, thing in list(things.items()):
        if inspect.isclass(thing):
            fields = getattr(thing, "__dataclass_fields__", {})
            for member in [*fields, *vars(thing)]:
                if not member.startswith("_"):
                    things[f"{name}.{member}"] = getattr(thing, member, None)
    return {name: parameters(thing) if is_called(thing) else None for name, thing in things.items()}


def is_called(thing):
    if inspect.isclass(thing):
        return not issubclass(thing, Exception)
    return inspect.isfunction(thing) or inspect.ismethod(thing)


def flags():
    (commands,) = [a for a in parser()._actions if isinstance(a, argparse._SubParsersAction)]
    return {
        f"{name} {flag}": {
            "required": action.required,
            "takes": action.nargs,
            "choices": list(action.choices or []),
            "default": action.default,
        }
        for name, command in commands.choices.items()
        for action in command._actions
        for flag in action.option_strings or [action.dest]
    }


def json_keys(server):
    """The keys of each command's JSON lines, in a folder that holds the recorded files."""
    hosted = ["--paint-url", server.url, "--paint-model", "p", "--reflect-url", server.url]
    commands = [
        ["doctor"],
        ["render", "export/dot.js", "--out", "out"],
        ["paint", "a tulip", "--run", "runs/four", "--out", "out"],
        ["ratings", "export", "out/ratings.csv"],
        ["audit", "--pairs", "1"],
        ["evolve", "--run", "out/search", "--iterations", "1", *hosted, "--reflect-model", "r"],
        ["train", "--run", "out/run", "--steps", "3"],
        ["diagnose", "runs/four"],
    ]
    shutil.copytree("runs/four", "out/run")
    found = {}
    for words in commands:
        with contextlib.redirect_stdout(io.StringIO()) as out:
            main([*words, "--json"])
        found[words[0]] = sorted(json.loads(out.getvalue().splitlines()[0]))
    return found


def starter():
    store = rlpaint.Store("empty.sqlite")
    return {entry.id: hashlib.sha256(store.image(entry.id)).hexdigest()[:12] for entry in store.entries()}


def warmth(group):
    means = [painting.image.reduce(painting.image.size).getpixel((0, 0)) for painting in group.paintings]
    return [(red - blue) / 255 for red, _, blue in means]


def own_rubric():
    return rlpaint.Rubric({rlpaint.gate(): 0.2, rlpaint.Signal("warmth", warmth): 0.8})


def train(folder, rubric, pool, renderer, steps, **changes):
    policy = rlpaint.Policy("swatches", None, "Paint.", 512, 0.7)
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


def make_files(server, renderer):
    """Returns what the files held when they were made."""
    swatch_model.save("swatches")
    store = rlpaint.Store()
    sketches = [swatch_model.SKETCH % colour for colour in ("green", "teal", "gold")]
    paintings = renderer.render_many(sketches, 7)
    fern, heron, lemon = (
        store.add([paintings[0]], prompt="Draw a green fern", flower="fern", program="fern").new[0],
        store.add([paintings[1]], flower="heron", colour="teal", style=["Be bold."], supplement=True).new[0],
        store.add([paintings[2]], prompt="Draw a yellow lemon in watercolour", source="Ñuño").new[0],
    )
    Image.new("RGB", (40, 30), "red").save("red_tulip.png")
    (picture,) = store.add_files("red_tulip.png").new
    for id, tier, rater in [(fern, "okay", "me"), (fern, "love", "me"), (picture, "nope", "Ñuño")]:
        store.rate(id, tier, rater)
    store.rate(store.entries()[0].id, "nope")
    store.record("repeat", [(fern, "me", "okay")])
    store.record("skip", [(lemon, "me", None)])
    pool = store.freeze()
    pool.save("pool")
    taste = rlpaint.Taste.fit(pool)
    taste.save("taste.json")
    *_, page = rlpaint.export(paintings[0], "export", "dot")
    page.write_text(re.sub(r"(?m)^  libraries: .*", "  libraries: [],", page.read_text()))  # not ours to keep

    notebook = rlpaint.Rubric({**rlpaint.LAPTOP.rubric(pool).weights, rlpaint.Signal("warmth", warmth): 0})
    short = {"max_completion_length": 2, "learning_rate": 0.02}
    runs = {
        "four": (rlpaint.LAPTOP.rubric(pool), {}),
        "nine": (rlpaint.LAPTOP.rubric(pool, "nine"), short),
        "varied": (rlpaint.LAPTOP.rubric(pool, "varied"), short | {"seed": 3}),
        "notebook": (notebook, short | {"beta": 0.1, "num_generations": 4}),
        "own": (own_rubric(), short),
    }
    later = {}
    for name, (rubric, changes) in runs.items():
        train(f"runs/{name}", rubric, pool, renderer, 2, **changes)
        shutil.copytree(f"runs/{name}", f"out/{name}")
        log = train(f"out/{name}", rubric, pool, renderer, 3, **changes).rollouts().query("step == 3")
        later[name] = json.loads(log.drop(columns="step_seconds").to_json(orient="records"))
    rlpaint.evaluate("runs/varied", renderer, UNSEEN, each=3)
    found = search(server, renderer, 2)
    mine = [fern, heron, lemon, picture]
    return {
        "entries": [dataclasses.asdict(entry) for entry in store.entries() if entry.id in mine],
        "ratings": [[*key, tier] for key, tier in store.answers("rating").items()],
        "pool": pool.hash,
        "references": [[entry.id for entry in pool.references(prompt, "key")] for prompt in PROMPTS[::2]],
        "taste": taste.score([store.image(id) for id in mine]).tolist(),
        "search": {"nodes": found.nodes, "best_prompt": found.best_prompt},
        "third_step": later,
    }


if __name__ == "__main__":
    target, server = Path(sys.argv[1]).resolve(), Server(script)
    with tempfile.TemporaryDirectory() as folder, rlpaint.Renderer() as renderer:
        os.chdir(folder)
        os.environ["RLPAINT_HOME"] = "workspace"
        record = {"held": make_files(server, renderer), "json_keys": json_keys(server)}
        record |= {"names": names(), "flags": flags(), "starter": starter()}
        # Caches, model cards, and the checkpoint that a resume does not read.
        unneeded = "out empty.sqlite replies-v1 embeddings-* README.md training_args.bin checkpoint-1"
        shutil.copytree(".", "out/kept", ignore=shutil.ignore_patterns(*unneeded.split()))
        shutil.make_archive(str(target), "zip", "out/kept")
    target.with_suffix(".json").write_text(json.dumps(record, separators=(",", ":")) + "\n")
