"""What the benchmark scripts share: running `tacit bench`, and writing tables."""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import mean

ROOT = Path(__file__).resolve().parent.parent
TACIT = os.environ.get("TACIT", str(ROOT / "build/tacit"))
COMPARISONS = "=,!=,<,<=,>,>="

Run = dict[str, str]


def example(name: str) -> Path:
    return ROOT / "examples" / f"{name}.mzn"


def bench(targets: Iterable[Path], *flags: str, **options: object) -> list[Run]:
    """The rows of `tacit bench --csv`. `max_pos=5` stands for --max-pos=5."""
    named = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder, "runs.csv")
        command = [TACIT, "bench", *map(str, targets), *flags, *named, f"--csv={rows}"]
        # Status 1 only says that a model is not right, which the rows tell too.
        if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode not in (0, 1):
            sys.exit(f"failed: {' '.join(command)}")
        return list(csv.DictReader(rows.read_text().splitlines()))


def average(runs: Sequence[Run], column: str) -> float:
    return mean(float(run[column]) for run in runs)


def worst(runs: Sequence[Run], column: str) -> float:
    return max(float(run[column]) for run in runs)


def is_proved(run: Run) -> bool:
    return run["ending"].startswith("proved")


def is_right(run: Run) -> bool:
    return run["model"] == "right"


def share(hits: Iterable[bool]) -> str:
    outcomes = list(hits)
    return f"{sum(outcomes)}/{len(outcomes)}"


def proved_right(runs: Sequence[Run]) -> str:
    return share(is_proved(run) and is_right(run) for run in runs)


def until(runs: Sequence[Run], column: str, decimals: int = 1) -> str:
    """The mean over the runs that got there, and how many did if not all."""
    reached = [run for run in runs if run[column]]
    if not reached:
        return "-"
    some = "" if len(reached) == len(runs) else f" in {len(reached)}/{len(runs)}"
    return f"{average(reached, column):,.{decimals}f}{some}"


def print_table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """As Markdown, each row as soon as it is known."""
    print(f"| {' | '.join(heading)} |\n|---|{'--:|' * (len(heading) - 1)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def print_chosen(description: str, tables: Sequence[Callable[[int], None]]) -> None:
    """Runs the tables that the command line names. Each takes the number of seeds."""
    by_name = {table.__name__.replace("_", "-"): table for table in tables}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(by_name)}; all by default")
    parser.add_argument("--runs", type=int, default=10, help="seeds 1 to RUNS (10)")
    options = parser.parse_args()
    if unknown := set(options.tables) - set(by_name):
        parser.error(f"no such table: {', '.join(sorted(unknown))}")
    for name in options.tables or by_name:
        by_name[name](options.runs)
