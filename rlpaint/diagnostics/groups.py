"""Which of a log's rollouts were compared with each other."""

import numpy as np
import pandas as pd

from rlpaint.diagnostics.files import Log, counted
from rlpaint.errors import RlpaintError
from rlpaint.tabular import place


def label_of(log: Log, steps: pd.Series) -> str | None:
    """The column that a group shares. A constant, such as an experiment's name, yields to one that parts."""
    labels = log.columns("group", "prompt")
    if labels and _tidy(log.frame[labels[0]]).nunique() == 1:
        counts = {label: steps.groupby([steps, _tidy(log.frame[label])]).ngroups for label in labels}
        labels.sort(key=lambda label: not steps.nunique() < counts[label] <= len(steps) / 2)
    return next(iter(labels), None)


def gathered(log: Log, scores: pd.DataFrame, rows: pd.DataFrame, label: str | None) -> list[pd.DataFrame]:
    """The scores and rows that count, with each row's `group`. Where no column tells, a row stands alone."""
    steps = _complete(rows.step.rename(next(iter(log.columns("step")), None)))
    if label:
        groups = _groups(log, scores, rows, steps, label)
        rows = rows.assign(group=groups.groupby(groups).ngroup())  # numbered from 0, with no gaps
        return [scores[groups.notna()], rows[groups.notna()].astype({"group": int})]
    moves = steps.rank(method="dense").diff().iloc[1:]  # 1 where a row has the next step
    is_rising = (moves == 1).mean() > 1 / 2 or (moves > 0).mean() >= 2 / 3
    if log.layout["per_step"] or (is_rising and steps.value_counts().min() < 4):
        log.notes.append(
            "Each row is a step's mean, which averages groups away, so their figures cannot be had."
        )
        has = pd.concat([scores, rows.filter(["total"])], axis=1).notna()
        if again := (has.groupby(steps).sum() > 1).any(axis=1).sum():
            log.notes.append(f"The log repeats {counted(again, 'step')}, as after a resume. The last counts.")
        scores, rows = (table[has.any(axis=1)].groupby(steps.rename(None)).last() for table in (scores, rows))
    else:
        log.notes.append("The groups are unknown. Name the column that a group shares with `--group`.")
    return [scores, rows.assign(group=np.arange(len(rows)))]


def _groups(log: Log, scores: pd.DataFrame, rows: pd.DataFrame, steps: pd.Series, label: str) -> pd.Series:
    """Each row's group, which is missing for a row that was not trained on."""
    is_id = label in log.columns("group")
    keys = [steps, _complete(_tidy(log.frame[label]))]
    whole = steps.groupby(keys).ngroup()
    for column in [] if is_id else log.columns("asked"):  # one prompt may have several right answers
        finer = steps.groupby([whole, _tidy(log.frame[column])], dropna=False).ngroup()
        if finer.max() > whole.max() and finer.duplicated(keep=False).equals(whole.duplicated(keep=False)):
            keys, whole = [*keys, log.frame[column]], finer
    log.used = [key.name for key in keys if key.name]
    log.notes.append(f"A group is the rollouts that share {' and '.join(log.used)}.")
    groups = None if is_id else _in_order(log, whole, steps, rows.get("advantage", 0 * steps).fillna(0))
    if groups is None:
        # A resumed run goes back some steps and logs whole groups again. Shuffled rows leave only crumbs.
        apart = steps.groupby([whole, (steps.diff() < 0).cumsum()]).ngroup()
        pieces, sizes = apart.value_counts(), whole.value_counts()
        is_resumed = pieces.max() < sizes.max() and pieces.median() >= max(2, sizes.median() / 2)
        groups = apart if is_resumed else whole
    others = log.frame.drop(columns=[*scores, *log.columns("total", "advantage", "text")], errors="ignore")
    if (again := groups.nunique() - whole[groups.notna()].nunique()) > 0:
        log.notes.append(f"A resume or a repeated prompt adds {counted(again, 'group')}. Each stays apart.")
    if alone := (groups.value_counts() == 1).sum():
        log.notes.append(f"{counted(alone, 'group')} of one rollout can tell nothing. Is a prompt mistyped?")
    if not is_id and (doubt := _doubt(groups, steps, keys[1], others)):
        log.notes.append(f"The groups are ambiguous: {doubt}. Name an id that parts them with `--group`.")
    return groups


def _complete(key: pd.Series) -> pd.Series:
    if key.isna().any():
        raise RlpaintError(f"The log has no {key.name} in {place(key.isna())}.")
    return key


def _tidy(label: pd.Series) -> pd.Series:
    """Spaces and accents may be typed in more than one way."""
    if pd.api.types.is_numeric_dtype(label):
        return label
    return label.astype(str).str.normalize("NFKC").str.strip().replace("", None)


def _doubt(groups: pd.Series, steps: pd.Series, prompts: pd.Series, others: pd.DataFrame) -> str:
    sizes = groups.value_counts()
    for name, column in others.items():
        runs = _stretches(groups, column.astype(str))[groups.notna()].value_counts()
        if len(runs) > len(sizes) and runs.min() == runs.max() > 1:
            return f"{name} splits them into runs of {runs.min()}, which may be the real groups"
    if large := (sizes >= 2 * max(2, sizes.mode().min())).sum():
        return f"the log has {counted(large, 'group')} of twice the usual size or more, as if prompts repeat"
    if len(sizes) <= steps.nunique() and prompts.nunique() == 1:
        return f"every rollout has the same {prompts.name}, so a step may hold several groups"
    return ""


def _stretches(first: pd.Series, second: pd.Series) -> pd.Series:
    """A number for each run of rows over which neither changes."""
    return ((first != first.shift()) | (second != second.shift())).cumsum()


def _in_order(log: Log, whole: pd.Series, steps: pd.Series, advantage: pd.Series) -> pd.Series | None:
    """Groups of one size that follow each other, though two may share a prompt. None if the log has none."""
    sources = [steps.index.get_level_values(level) for level in range(steps.index.nlevels - 1)]
    batch = steps.groupby([steps, *sources], sort=False).ngroup()  # one step's rows in one file or line
    stretch = _stretches(whole, batch)

    def balances(part: pd.Series) -> pd.Series:  # as a group's advantages do
        return advantage.groupby(part).transform("sum").abs() <= tolerance

    tolerance = 0.02 * advantage.std()
    if log.layout["batches"] and (balances(batch) & ~balances(stretch)).any():
        log.notes[-1] = "A group is a run of rollouts whose advantages sum to 0, though their prompts differ."
        stretch = batch
    lengths = stretch.groupby(stretch).transform("size")
    size = lengths.mode().max() if advantage.any() else stretch.value_counts().mode().min()
    # A group's advantages sum to 0, which may show that the usual stretch is several groups.
    usual = advantage[(lengths == size) & balances(stretch)].to_numpy()
    divisors = (n for n in range(2, size) if size % n == 0 and usual.any())
    near = tolerance if len(usual) > size else tolerance / 20  # half of one group often comes near by chance
    size = next((n for n in divisors if np.abs(usual.reshape(-1, n).sum(axis=1)).max() < near), size)
    if size == 1 or ((lengths % size).any() and not log.layout["batches"]):
        return None
    groups = (stretch.groupby(stretch).cumcount() % size == 0).cumsum()
    if not log.layout["batches"]:
        return groups

    # TRL and ms-swift log a batch again at each step that reuses it, and log evaluation among the batches.
    logged = log.frame[log.columns("prompt", "text", "advantage")].astype(str)
    content = pd.util.hash_pandas_object(logged, index=False)
    marks = pd.DataFrame({"content": content.groupby(batch).sum(), "step": steps.groupby(batch).first()})
    is_reused, is_second = (batch.map(mark == mark.shift()) for _, mark in marks.items())
    is_balanced = (lengths % size == 0) & balances(groups)
    is_training = is_balanced & ~(is_reused | is_second | log.frame.get("evaluation", False))
    if not is_training.any():
        log.notes.append("No batch looks like one of training. These figures may be of evaluation.")
        return groups.mask(is_reused)
    if left := (~is_training & ~is_reused).sum():
        log.notes.append(f"Left out as evaluation, by the step or the group's size: {counted(left, 'row')}.")
    return groups.where(is_training)
