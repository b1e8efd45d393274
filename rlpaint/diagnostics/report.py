"""What a reward really teaches: the statistics of one log, by signal name."""

from collections.abc import Mapping, Sequence
from unicodedata import normalize

import numpy as np
import pandas as pd

from rlpaint.diagnostics import statistics, tables
from rlpaint.diagnostics.files import counted
from rlpaint.diagnostics.findings import findings, remarks
from rlpaint.diagnostics.fragments import fragments

# Short, so that the table fits a narrow window.
HEADINGS = {"share_low": "from", "share_high": "to", "share_if_scaled": "if scaled", "dead_groups": "dead"}


class Diagnosis:
    """`by_signal`, `correlation()`, `effective_signals`, `fragments`, `findings` and `notes`."""

    def __init__(self, table: tables.Table) -> None:
        self.table, self.signals = table, list(table.scores)
        self._correlations: dict[tuple[bool, bool, bool], np.ndarray] = {}
        x = self._x = table.scores.to_numpy(float)
        groups, steps = table.rows.group.to_numpy(), table.rows.step.to_numpy()
        self.grouped = bool(table.rows.group.duplicated().any())
        # A failed render zeroes every image signal at once, which fakes correlation.
        status = table.rows.get("status", pd.Series("ok", table.rows.index)).astype("category")
        is_ok = status.map(lambda word: normalize("NFKC", word).strip(" .").lower(), "ignore") == "ok"
        self.rendered = (is_ok | ~is_ok.any()).to_numpy()
        weights = table.weights.to_numpy()
        spread, windows = statistics.spreads(x, groups, steps)
        self.spread = spread.set_axis(self.signals, axis=1)
        columns = {"weight": weights, "mean": table.scores.mean(), "missing": table.scores.isna().sum()}
        columns["share"], columns["share_low"], columns["share_high"] = statistics.shares(x, groups, weights)
        columns["share_if_scaled"] = statistics.shares(x, groups, weights, scaled=True)[0]
        columns["dead_groups"] = statistics.dead_groups(x, groups).mean().to_numpy()
        columns["saturated_at"] = [statistics.saturation(sd) for _, sd in windows.items()]
        self.by_signal = pd.DataFrame(columns, index=self.signals)
        self.effective_signals = statistics.effective_signals(self.correlation(rendered=True).to_numpy())
        self.fragments = fragments(table)
        self.findings, self.notes = findings(self), table.notes + remarks(self)

    def correlation(
        self, within: bool = True, ranks: bool = False, rendered: bool = False, end: str = ""
    ) -> pd.DataFrame:
        """Pearson's r, or with `ranks` Spearman's. `end` "low" or "high" is an end of its 95% interval."""
        key = (within, ranks, rendered and not self.rendered.all())
        if key not in self._correlations:
            rows, groups = self.rendered if key[2] else slice(None), self.table.rows.group.to_numpy()
            self._correlations[key] = statistics.correlation(self._x[rows], groups[rows], within, ranks)
        matrix = self._correlations[key][["", "low", "high"].index(end)]
        return pd.DataFrame(matrix, self.signals, self.signals)

    def figures(self) -> dict[str, object]:
        """Everything, as plain data."""
        rows = self.table.rows
        groups = rows.group.nunique() if self.grouped else None
        found = {"source": self.table.source, "rollouts": len(rows), "groups": groups}
        found |= {"steps": rows.step.nunique(), "signals": self.signals, **self.by_signal.to_dict()}
        found["saturated_at"] = {
            s: int(n) if n % 1 == 0 else n for s, n in self.by_signal.saturated_at.items()
        }
        for kind, within in {"pooled": False, "within": True}.items():
            found[kind] = self.correlation(within).to_dict()
            found[f"{kind}_low"] = self.correlation(within, end="low").to_dict()
            found[f"{kind}_high"] = self.correlation(within, end="high").to_dict()
            found[f"{kind}_spearman"] = self.correlation(within, ranks=True).to_dict()
            found[f"{kind}_rendered"] = self.correlation(within, rendered=True).to_dict()
        return found | {
            "effective_signals": self.effective_signals,
            "fragments": [fragment._asdict() for fragment in self.fragments],
            "findings": self.findings,
            "notes": self.notes,
        }

    def __repr__(self) -> str:
        rows = self.table.rows
        groups = f" in {counted(rows.group.nunique(), 'group')}" if self.grouped else ""
        counts = f"{counted(len(rows), 'row')}{groups} over {counted(rows.step.nunique(), 'step')}."
        shown = self.by_signal.drop(columns="missing").dropna(axis=1, how="all").round(2)
        with pd.option_context("display.unicode.east_asian_width", True):
            table = shown.rename(columns=HEADINGS).to_string(na_rep="-")
        found = [f"- {finding}" for finding in self.findings] or ["No findings."]
        return "\n".join([self.table.source, counts, *self.notes, "", table, "", *found])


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
