"""Does the system prompt steer the warm start? Each style line is asked for, and looked for in the code.

Comments are left out first: a sketch that only announces leaves has none.
"""

import re
from dataclasses import replace

import rlpaint

# The idioms with which the starter sketches do each thing.
STYLES = {
    ("Lay a pale wash behind.", "Leave the paper bare."): r"circle\(0,0,230\)",
    ("Let the edges bleed.", "Keep the edges crisp."): r"fillBleed\(\.3\)",
    ("Add leaves.", "No leaves."): r'green",2\d\d\);\s*for|drab",2\d\d\);\s*for|\[\[60,60\]|\[\[0,200\]',
    ("Add fine lines.", "Keep the petals plain."): r'set\("(2H|cpencil|pen)"',
    ("Paint several flowers.", "Paint one flower."): r"const x of \[-(90|150)|const b of|let x=-1[89]0",
}

if __name__ == "__main__":
    policy, prompts = rlpaint.LAPTOP.policy(), rlpaint.TRAINING_PROMPTS[::9] + rlpaint.HELD_OUT_PROMPTS[::2]
    found = {line: [] for pair in STYLES for line in pair}
    # Four system prompts, in which each line meets each other line's two sides as evenly as four allow.
    for seed, sides in enumerate(["00000", "01101", "10110", "11011"]):
        asked = {pair[int(side)]: idiom for side, (pair, idiom) in zip(sides, STYLES.items(), strict=True)}
        steered = replace(policy, system_prompt=" ".join([policy.system_prompt, *asked]))
        for reply in steered.write(prompts, seed):
            for line, idiom in asked.items():
                found[line].append(bool(re.search(idiom, re.sub("//.*", "", reply))))
    for pair in STYLES:
        print(*(f"{line} {sum(found[line])} of {len(found[line])}" for line in pair), sep=" | ")
