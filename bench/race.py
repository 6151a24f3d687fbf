"""tacit's default learner against PyConA: the same problems, a user who only says yes or no.

Needs bench/requirements.txt. Both run on one core, and times are the learner's CPU seconds.
"""

import argparse
import os
from itertools import tee
from pathlib import Path

from harness import COMPARISONS, ROOT, Run, bench, example, is_proved, is_right, print_table
from matplotlib.figure import Figure
from rival import PROBLEMS, run_pycona

DEFAULT_PROBLEMS = ["sudoku4", "murder", "nurses", "exams", "golomb", "sudoku"]
# PyConA's languages are the comparisons and these predicates.
PREDICATES = {
    "exams": ",same_day,other_day",
    "exams-large": ",same_day,other_day",
    "golomb": ",same_gap,other_gap",
}
MEASURES = {
    "questions": "Questions",
    "seconds": "Computing time (s)",
    "longest_wait": "Longest wait (s)",
}

Heat = tuple[str, Run, Run]  # a problem, tacit's run and PyConA's


def run_tacit(name: str) -> Run:
    target = example(f"{'paper' if name.startswith('sudoku') else 'peer'}/{name}")
    language = COMPARISONS + PREDICATES.get(name, "")
    return bench([target], "--silent", questions="examples", language=language, runs=1)[0]


def figure(run: Run, measure: str) -> str:
    """A run that was cut off gives only a lower bound."""
    value = float(run[measure])
    digits = f"{value:,.0f}" if measure == "questions" or value >= 100 else f"{value:.3g}"
    return f"≥ {digits}" if run["ending"] == "stopped" else digits


def row(name: str, ours: Run, theirs: Run) -> list[str]:
    capped = theirs["ending"] == "stopped"
    retried = f" at try {theirs['tries']}" if theirs["tries"] != "1" else ""
    ratio = float(theirs["seconds"]) / float(ours["seconds"])
    return [
        name,
        *(f"{figure(ours, measure)} / {figure(theirs, measure)}" for measure in MEASURES),
        f"{'≥ ' if capped else ''}{ratio:,.0f}",
        f"{'right, proved' if is_right(ours) and is_proved(ours) else ours['model']} / "
        f"{'capped' if capped else theirs['model']}{retried}",
    ]


def draw(heats: list[Heat], path: Path) -> None:
    chart = Figure(figsize=(10, 1.3 + 0.5 * len(heats)), layout="constrained")
    panels = chart.subplots(1, len(MEASURES), sharey=True)
    sides = [("tacit", "#1f6fb2", -0.2), ("PyConA", "#d9822b", 0.2)]
    for panel, (measure, title) in zip(panels, MEASURES.items(), strict=True):
        for side, (name, colour, shift) in enumerate(sides):
            runs = [(ours, theirs)[side] for _, ours, theirs in heats]
            places = [place + shift for place in range(len(heats))]
            values = [float(run[measure]) for run in runs]
            bars = panel.barh(places, values, 0.38, color=colour, label=name)
            panel.bar_label(bars, [figure(run, measure) for run in runs], padding=3, fontsize=8)
            for bar, run in zip(bars, runs, strict=True):
                if run["ending"] == "stopped":
                    bar.set(hatch="///", edgecolor="white", linewidth=0)
        panel.set(title=title, xscale="linear" if measure == "questions" else "log")
        panel.margins(x=0.25)
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_yticks(range(len(heats)), [name for name, _, _ in heats])
    panels[0].invert_yaxis()
    chart.legend(
        *panels[0].get_legend_handles_labels(),
        loc="outside lower center",
        ncols=2,
        frameon=False,
        title="Shorter is better. A hatched run was cut off unfinished.",
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    chart.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", default=DEFAULT_PROBLEMS, help=", ".join(PROBLEMS))
    parser.add_argument("--cap", type=float, default=600, help="seconds a PyConA run (600)")
    parser.add_argument("--chart", type=Path, default=ROOT / "docs/images/race.png")
    arguments = parser.parse_args()
    if unknown := set(arguments.problems) - set(PROBLEMS):
        parser.error(f"no such problem: {', '.join(sorted(unknown))}")
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    running, heats = tee(
        (name, run_tacit(name), run_pycona(name, arguments.cap)) for name in arguments.problems
    )
    heading = ["tacit / PyConA", *MEASURES.values(), "Times less computing", "Model"]
    print_table(heading, (row(*heat) for heat in running))
    draw(list(heats), arguments.chart)


if __name__ == "__main__":
    main()
