"""Older records, brought up to date as they are loaded. Their files are never changed."""

import json
from pathlib import Path

from rlpaint.prompts import Request
from rlpaint.runs.folders import kind_of
from rlpaint.runs.recipe import VERSION, Evaluation, Parent, Row
from rlpaint.workspace import digest


def recipe(saved: Row, folder: Path) -> Row:
    if saved["version"] == VERSION:
        return saved
    settings, pool = saved["settings"], folder / "pool" / "pool.json"
    entries = json.loads(pool.read_bytes())["entries"] if pool.exists() else []
    subjects, colours = ({entry.get(key) for entry in entries} - {None} for key in ("flower", "colour"))
    requests = [Request(prompt, None, None, subjects, colours) for prompt in settings.get("prompts", [])]
    settings.setdefault("subjects", {each: [each.subject or "", each.colour or ""] for each in requests})
    grpo = settings.get("grpo", {})
    settings["policy"] |= {"top_k": grpo.get("top_k") or 0, "top_p": grpo.get("top_p", 1.0)}
    saved.setdefault("profile", None)
    saved["ratings"] = sum(entry["user_rated"] for entry in entries)
    saved["parent"] = _parent(folder.resolve(), saved.pop("continues", None), settings["policy"])
    return saved | {"version": VERSION, "id": _id(folder), "raters": []}


def evaluations(prompts_by_log: dict[str, list[str]]) -> list[Evaluation]:
    """Without an index, logs belong together if their prompts do, and the first made has the plain name."""
    found: dict[tuple[str, ...], Evaluation] = {}
    for name in sorted(prompts_by_log, key=len):
        prompts = prompts_by_log[name]
        evaluation = found.setdefault(tuple(prompts), Evaluation(prompts=prompts, rubric=None, logs={}))
        evaluation["logs"][name[:6]] = name
    return list(found.values())


def warm_start(saved: Row) -> Row:
    """The earliest ones were all taught sketches of about these lengths."""
    return {"max_tokens": 512, "lengths": [188, 400]} | saved


def _parent(folder: Path, name: str | None, policy: Row) -> Parent:
    """Version 1 has only the name of the earlier run, which lay beside this one."""
    if name is None:
        painter = "a warm start" if policy.get("adapter") else policy["model"]
        return Parent(id=policy.get("adapter"), name=painter, folder=None, rounds=0, steps=0)
    earlier = [folder.with_name(name)]
    while kind_of(earlier[-1]) == "run":
        before = json.loads((earlier[-1] / "manifest.json").read_bytes()).get("continues")
        if not before or folder.with_name(before) in earlier:
            break
        earlier.append(folder.with_name(before))
    id = _id(earlier[0]) if kind_of(earlier[0]) == "run" else None
    steps = sum(len(list(run.glob("rollouts/??????.jsonl"))) for run in earlier)
    return Parent(id=id, name=name, folder=f"../{name}", rounds=len(earlier), steps=steps)


def _id(folder: Path) -> str:
    return digest((folder / "manifest.json").read_bytes())
