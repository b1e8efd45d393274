"""The command that searches for a system prompt."""

import argparse
from dataclasses import replace
from pathlib import Path

import rlpaint
from rlpaint.cli.flags import COUNT, Commands, Report, chat_for, command, hosted_painter
from rlpaint.profiles import GPU, LAPTOP
from rlpaint.prompts import FLOWER_PROMPTS, HELD_OUT_FLOWERS


def add_commands(commands: Commands) -> None:
    add = command(commands, evolve, "search for a better system prompt", "paint", "judge", "reflect")
    add("--run", type=Path, required=True, metavar="DIR")
    add("--iterations", type=COUNT, help="the total to reach (default: 20, or 200 with --paint-model)")
    add("--prompt", action="append", help="search on this prompt, not the built-in ones; may be repeated")
    add("--reflect-sees", action="store_true", help="show the paintings to the --reflect-model")
    add("--adopt", action="store_true", help="paint and train under the winner, if its gain is real")


def evolve(args: argparse.Namespace, report: Report) -> int:
    def on_step(search: "rlpaint.Search") -> None:
        node = search.nodes[-1]
        print(f"{node['iteration']}, {node['reason'] or 'accepted'}: {node['prompt']!r:.100}")

    profile, pool = GPU if args.paint_model else LAPTOP, rlpaint.Store().freeze()
    began = rlpaint.Search(args.run) if (args.run / "search.json").exists() else None
    painter = hosted_painter(args) or (began and began.policy) or LAPTOP.policy()
    prompts, held_out = args.prompt or FLOWER_PROMPTS, list[str](HELD_OUT_FLOWERS)
    if began:  # its winner may have been adopted since
        painter = replace(painter, system_prompt=began.nodes[0]["prompt"])
        prompts = args.prompt or began.settings["prompts"]
    if set(prompts) != set(FLOWER_PROMPTS):  # the re-test stays with the user's own subjects
        held_out = [f"{prompt}, please" for prompt in sorted(set(prompts)) * len(held_out)][: len(held_out)]
    if reflector := chat_for(args, "reflect"):
        reflector = replace(reflector, temperature=1.0, sees=args.reflect_sees)
    judge, iterations = chat_for(args, "judge"), args.iterations or (200 if args.paint_model else 20)
    scorer = rlpaint.anchored(judge, pool) if judge else rlpaint.taste(rlpaint.Taste.fit(pool))
    name = began.record["painter"] if began else rlpaint.name_of(painter)
    print(f"Searching with {name}. {rlpaint.search_cost(iterations)}")
    with rlpaint.Renderer() as renderer:
        asking = {"instruction": profile.reflection, "prompts": prompts, "held_out": held_out}
        parts = (painter, scorer, reflector, renderer)
        search = rlpaint.evolve(args.run, *parts, iterations, **asking, on_step=on_step)
    rlpaint.lineage(search).savefig(args.run / "lineage.png")
    if args.adopt and search.improved:
        print(f"Painting and training now use {profile.adopt(search.best_prompt)}.")
    proposals = search.nodes[1:]
    counts = {"proposals": len(proposals), "accepted": sum(node["accepted"] for node in proposals)}
    found = {"best_prompt": search.best_prompt, "improved": search.improved, "retest": search.retest}
    report({"painter": name} | counts | found, f"{search.describe()}\n{search}\n\n{search.best_prompt}")
    return 0
