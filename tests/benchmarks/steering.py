"""Does the system prompt steer the painter? Each style line is asked for, and looked for in the code."""

import json
import re
import tomllib
from dataclasses import replace
from pathlib import Path

import rlpaint

WORDING = Path(__file__).parents[2] / "scripts" / "novice" / "wording.toml"
SIGNS = {
    "hand": lambda hand: rf"{hand}\n",
    "scale": {"large": r"size: 3[89]0|size: 4", "small": r"size: 2[0-4]0"}.get,
}


def shows(limits, reply):
    for slot, values in limits.items():
        signs = [
            SIGNS[slot](value) if slot in SIGNS else rf"{slot}: {json.dumps(value)}[, ]" for value in values
        ]
        if not re.search("|".join(signs), reply):
            return False
    return True


if __name__ == "__main__":
    policy = rlpaint.LAPTOP.policy()
    plain = policy.write(rlpaint.HELD_OUT_FLOWERS)
    for line, limits in tomllib.loads(WORDING.read_text("utf-8"))["styles"].items():
        steered = replace(policy, system_prompt=f"{policy.system_prompt} {line}").write(
            rlpaint.HELD_OUT_FLOWERS
        )
        counts = [sum(shows(limits, reply) for reply in replies) for replies in (steered, plain)]
        print(f"{line} {counts[0]} of 8, and {counts[1]} without it")
