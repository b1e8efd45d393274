"""A run's recipe, which is its manifest.json. docs/formats.md explains each field."""

from typing import Any, TypedDict

VERSION = 2
Row = dict[str, Any]  # as JSON gives it: one line of a log, or one part's settings


class Settings(TypedDict):
    """All that decides what a step does. A run never resumes under others."""

    policy: Row
    rubric: dict[str, Row]  # each signal's weight and settings, by name
    pool: str
    prompts: list[str]
    subjects: dict[str, list[str]]  # each prompt's subject and colour, "" where unknown
    grpo: Row
    processes: int


class Parent(TypedDict):
    """The painter that a run began from."""

    id: str | None  # of its run, or else the digest of its adapter
    name: str  # in a person's words
    folder: str | None  # where its run was, seen from this one
    rounds: int  # and steps, that it had had in all
    steps: int


class Recipe(TypedDict):
    version: int
    id: str
    parent: Parent
    settings: Settings
    ratings: int  # how many of the pool's ratings are not starter ones
    raters: list[str]  # who gave those
    profile: str | None
    renderer: dict[str, str]
    device: str
    versions: dict[str, str]


class Evaluation(TypedDict):
    """One call of `evaluate`, as evaluation/index.json lists it."""

    prompts: list[str]  # one for each painting
    rubric: dict[str, Row] | None  # that scored them, if it is known
    logs: dict[str, str]  # each step's file, by the step's six digits
