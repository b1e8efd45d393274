"""Does the system prompt steer the painter? Each style line is asked for, and looked for in the code."""

import re
from dataclasses import replace

import rlpaint

# What shows that the first line of a pair was obeyed. The title is no evidence.
STYLES = {
    ("Lay a pale wash behind.", "Leave the paper bare."): r"  wash\(\{",
    ("Let the edges bleed.", "Keep the edges crisp."): r"\{ bleed: 0\.[34]",
    ("Add leaves.", "No leaves."): r"  foliage\(\{",
    ("Add fine lines.", "Keep the petals plain."): r"ink: 1 \}",
    ("Keep the colours pale.", "Make the colours vivid."): r"strength: 0\.[56]",
    ("Paint several flowers.", "Paint one flower."): r"(?s)(  (hibiscus|tulip|daisy|poppy)\w*\(\{.*){3}",
    ("Paint it at night.", ""): r'paper: "#[12]',
    ("Come close.", "Keep it sparse."): r"size: (1[89]|2\d)0, colour: palette.main",
}

if __name__ == "__main__":
    policy = rlpaint.LAPTOP.policy()
    for pair, idiom in STYLES.items():
        for line in pair:
            steered = replace(policy, system_prompt=f"{policy.system_prompt} {line}".strip())
            replies = steered.write(rlpaint.HELD_OUT_PROMPTS)
            print(
                f"{line or '(no line)'} {sum(bool(re.search(idiom, reply)) for reply in replies)} of 8",
                end=" | ",
            )
        print()
