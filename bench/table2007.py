"""Table 3 of "Query-driven Constraint Acquisition" (2007), beside the published counts."""

import argparse
import tempfile
from pathlib import Path
from statistics import mean, median

from harness import Run, average, bench, is_proved, is_right, print_table, until
from problems2007 import PROBLEMS, fewest_refusals, write_problems

LIMIT = 1000  # the paper's, in questions
STRATEGIES = [
    ("random", "closest"),
    ("irredundant", "closest"),
    ("optimistic", "approximate"),
    ("optimistic", "closest"),
    ("optimal", "approximate"),
    ("optimal", "closest"),
]
NAMES = ["random", "irredundant"] + [", ".join(pair) for pair in STRATEGIES[2:]]
OVER = f"> {LIMIT}"
PUBLISHED: dict[str, list[int | str]] = {
    "random-1": [48, 36, 24, 24, 106, 99],
    "random-2": [118, 71, 55, 50, 102, 97],
    "random-4": [OVER, 729, 101, 94, 81, 75],
    "random-14": [OVER, OVER, 235, 219, 72, 58],
    "random-40": [OVER, OVER, 298, 273, 71, 44],
    "pattern-14": [OVER, OVER, 220, 197, 42, 32],
    "sudoku-4x4": [OVER, OVER, 178, 168, 69, 57],
    "schur-6": [88, 27, 21, 19, 24, 23],
    "schur-8": [298, 66, 56, 51, 46, 44],
}


def measure(name: str, count: int) -> list[list[Run]]:
    """For each strategy, its runs: one on each of `count` targets, or `count` on the only one."""
    with tempfile.TemporaryDirectory() as folder:
        paths = write_problems(Path(folder), name, count)
        targets = list({path.read_text(): path for path in paths}.values())
        targets, runs = (targets, count) if len(targets) == 1 else (paths, 1)
        return [
            bench(
                targets,
                "--silent",
                algorithm="conacq2",
                language=PROBLEMS[name][1],
                solutions=1,
                runs=runs,
                strategy=strategy,
                tolerance=tolerance,
                max_questions=LIMIT,
            )
            for strategy, tolerance in STRATEGIES
        ]


def row(name: str, column: int, runs: list[Run]) -> list[str]:
    proved = [run for run in runs if is_proved(run)]
    if not all(map(is_right, proved)):
        raise SystemExit(f"{name}, {NAMES[column]}: a proved model is not right")
    with_proof = [run | {"proof": run["questions"] if run in proved else ""} for run in runs]
    milliseconds = 1000 * average(runs, "seconds") / average(runs, "questions")
    counts = [until(with_proof, key, 0) for key in ("until_right", "until_specific_right", "proof")]
    published = str(PUBLISHED[name][column])
    return [f"{name}, {NAMES[column]}", published, *counts, f"{milliseconds:.1f}"]


def starts(name: str, count: int) -> list[str]:
    """Queries until "optimal, closest" has converged, from both first examples."""
    with tempfile.TemporaryDirectory() as folder:
        paths = write_problems(Path(folder), name, count)
        floors = [fewest_refusals(path.read_text()) for path in paths]
        cells = []
        for flags in [], ["--least"]:
            runs = bench(
                paths,
                "--silent",
                *flags,
                algorithm="conacq2",
                language=PROBLEMS[name][1],
                solutions=1,
                runs=1,
                max_questions=LIMIT // 2,
            )
            for run in runs:
                bounds = [run["until_right"], run["until_specific_right"]]
                run["converged"] = max(bounds, key=int) if all(bounds) else ""
            cells += [until(runs, "converged", 0), until(runs, "until_specific_right", 0)]
    floor = f"{mean(floors):,.0f} ({median(floors):.0f})"
    return [name, str(PUBLISHED[name][-1]), *cells, floor]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", default=list(PROBLEMS), help=", ".join(PROBLEMS))
    parser.add_argument("--runs", type=int, default=3, help="the paper has 100 (default: 3)")
    parser.add_argument("--starts", action="store_true", help="compare the two first examples")
    arguments = parser.parse_args()
    if unknown := set(arguments.problems) - set(PROBLEMS):
        parser.error(f"no such problem: {', '.join(sorted(unknown))}")
    if arguments.starts:
        kinds = ["converged", "most specific right"]
        columns = [f"{start} start: {kind}" for start in ("Random", "Least") for kind in kinds]
        binary = [name for name in arguments.problems if name.startswith(("random", "pattern"))]
        print_table(
            ["Target", "Published", *columns, "Fewest refusals: mean (median)"],
            (starts(name, arguments.runs) for name in binary),
        )
        return
    print_table(
        ["Target, strategy", "Published", "Right", "Most specific right", "Proved", "ms a query"],
        (
            row(name, column, runs)
            for name in arguments.problems
            for column, runs in enumerate(measure(name, arguments.runs))
        ),
    )


if __name__ == "__main__":
    main()
