"""What a reward really teaches: the statistics of one log, by signal name."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from rlpaint.diagnostics import statistics, tables
from rlpaint.diagnostics.files import counted
from rlpaint.diagnostics.findings import findings, gain_in_words
from rlpaint.diagnostics.fragments import fragments
from rlpaint.diagnostics.parts import BY_STATUS

# Short, so that the table fits a narrow window.
HEADINGS = {"share_low": "from", "share_high": "to", "share_if_scaled": "if scaled", "dead_groups": "dead"}


class Diagnosis:
    """`by_signal`, `correlation()`, `effective_signals`, `gain`, `fragments`, `findings` and `notes`."""

    def __init__(self, table: tables.Table) -> None:
        self.table, self.signals, self.notes = table, list(table.scores), table.notes
        self._correlations: dict[tuple[bool, ...], np.ndarray] = {}
        x, rows, weights, groups = table.scores, table.rows, table.weights, table.rows.group.to_numpy()
        self.grouped = not rows.group.is_unique
        # A failed render zeroes every image signal at once, which fakes correlation.
        self.rendered = ~(rows.failed & (table.failure == BY_STATUS))
        self.spread, windows = statistics.spreads(x, groups, rows.step)
        columns = {"weight": weights, "mean": x.mean(), "missing": x.isna().sum()}
        columns["share"], columns["share_low"], columns["share_high"] = statistics.shares(x, groups, weights)
        columns["share_if_scaled"] = statistics.shares(x, groups, weights, scaled=True)[0]
        columns["dead_groups"] = statistics.dead_groups(x, groups).mean()
        columns["saturated_at"] = [statistics.saturation(sd) for _, sd in windows.items()]
        self.by_signal = pd.DataFrame(columns, self.signals)
        self.effective_signals = statistics.effective_signals(self.correlation(rendered=True).to_numpy())
        parts = (x * weights).loc[:, weights != 0]
        reward = parts.sum(axis=1).where(parts.notna().all(axis=1) | rows.failed)  # judges may skip failures
        self.gain = statistics.gain(rows.assign(reward=rows.get("total", reward)).dropna(subset="reward"))
        self.summary = gain_in_words(self.gain, table.failure)
        self.fragments = fragments(table)
        self.findings = findings(self)

    def correlation(
        self, within: bool = True, ranks: bool = False, rendered: bool = False, end: str = ""
    ) -> pd.DataFrame:
        """Pearson's r, or with `ranks` Spearman's. `end` "low" or "high" is an end of its 95% interval."""
        rows = self.rendered | (not rendered)
        key = (within, ranks, rows.all())
        if key not in self._correlations:
            x, groups = self.table.scores[rows], self.table.rows.group[rows].to_numpy()
            self._correlations[key] = statistics.correlation(x, groups, within, ranks)
        matrix = self._correlations[key][["", "low", "high"].index(end)]
        return pd.DataFrame(matrix, self.signals, self.signals)

    def between(self, rendered: bool = False) -> pd.DataFrame:
        """Pearson's r of the groups' mean scores."""
        x = self.table.scores[self.rendered | (not rendered)]
        return (x - x.min()).groupby(self.table.rows.group).mean().corr()  # a constant's means are exactly 0

    def figures(self) -> dict[str, object]:
        """Everything, as plain data."""
        rows = self.table.rows
        groups = rows.group.nunique() if self.grouped else None
        found: dict = {"source": self.table.source, "rollouts": len(rows), "groups": groups}
        found |= {"steps": rows.step.nunique(), "signals": self.signals, **self.by_signal.to_dict()}
        found["saturated_at"] = {s: int(n) if n % 1 == 0 else n for s, n in found["saturated_at"].items()}
        for kind, within in {"pooled": False, "within": True}.items():
            found[kind] = self.correlation(within).to_dict()
            found |= {f"{kind}_{end}": self.correlation(within, end=end).to_dict() for end in ("low", "high")}
            found[f"{kind}_spearman"] = self.correlation(within, ranks=True).to_dict()
            found[f"{kind}_rendered"] = self.correlation(within, rendered=True).to_dict()
        found |= {"between": self.between().to_dict(), "between_rendered": self.between(True).to_dict()}
        found |= {"effective_signals": self.effective_signals, "gain": self.gain or None}
        found["fragments"] = [fragment._asdict() for fragment in self.fragments]
        return found | {"summary": self.summary, "findings": self.findings, "notes": self.notes}

    def __repr__(self) -> str:
        rows = self.table.rows
        groups = f" in {counted(rows.group.nunique(), 'group')}" if self.grouped else ""
        counts = f"{counted(len(rows), 'row')}{groups} over {counted(rows.step.nunique(), 'step')}."
        signals = _printed(self.by_signal.rename(columns=HEADINGS))
        found = [f"- {finding}" for finding in self.findings] or ["No findings."]
        head = [self.table.source, counts, *self.notes]
        return "\n".join([*head, signals, *self._pairs(), self.summary, *found])

    def _pairs(self) -> Iterator[str]:
        shown = {"within": self.correlation(rendered=True), "between": self.between(rendered=True)}
        if not self.rendered.all():
            shown |= {"within, with failures": self.correlation(), "between, with failures": self.between()}
        is_pair = ~np.tri(len(self.signals), dtype=bool)
        pairs = pd.DataFrame({name: r.where(is_pair).stack() for name, r in shown.items()})
        if len(pairs := pairs.dropna(subset="within")):
            yield f"The signals count as {self.effective_signals:.1f} independent ones, as noise would too."
            yield "These pairs correlate the most, within groups and between them:"
            yield _printed(pairs.sort_values("within", key=abs, ascending=False).head(10))


def _printed(table: pd.DataFrame) -> str:
    with pd.option_context("display.unicode.east_asian_width", True):
        return "\n" + table.dropna(axis=1, how="all").round(2).to_string(na_rep="-") + "\n"


def diagnose(
    source: tables.Source,
    weights: Mapping[str, float] | None = None,
    signals: Sequence[str] | None = None,
    group: str | None = None,
) -> Diagnosis:
    """Diagnose a run of rlpaint or another trainer, a DataFrame, or a CSV, JSON or Parquet file.

    `signals` overrules the choice of columns. A signal that `weights` leaves out has weight 0.
    `group` names the column that one prompt's rollouts share at a step.
    """
    return Diagnosis(tables.read(source, signals, weights, group))
