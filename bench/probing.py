"""Tables of docs/benchmarks.md: the default learner with a user who gives no reasons."""

import tempfile
from pathlib import Path

from harness import (
    COMPARISONS,
    Run,
    average,
    bench,
    example,
    print_chosen,
    print_table,
    proved_right,
    worst,
)
from problems2007 import write_problems

# Problem: the fewest questions published.
YES_OR_NO = {
    "paper/sudoku": "1,440",
    "peer/jigsaw": "1,613",
    "peer/nurses-large": "2,291",
    "peer/exams-large": "1,354",
    "peer/random50": "",
    "peer/murder": "",
    "paper/zebra": "572.1",
    "peer/golomb": "",
}
WHOLE = ["random-1", "random-2", "random-4", "random-14", "random-40", "pattern-14"]
STRATEGIES = [(s, t) for s in ("optimistic", "optimal") for t in ("approximate", "closest")]
LIMIT = 1000  # questions, as in the 2007 paper


def yes_or_no_row(name: str, count: int) -> list[str]:
    runs = bench([example(name)], "--silent", questions="examples", runs=count)
    return [
        Path(name).name,
        YES_OR_NO[name],
        f"{average(runs, 'questions'):,.1f}",
        proved_right(runs),
        f"{average(runs, 'variables_shown'):.1f}",
        f"{average(runs, 'seconds'):.2f}",
        f"{1000 * average(runs, 'wait_99'):,.0f}",
        f"{1000 * worst(runs, 'longest_wait'):,.0f}",
    ]


def yes_or_no(count: int) -> None:
    heading = ["Problem", "Best published", "Questions", "Right and proved", "Variables shown"]
    print_table(
        [*heading, "Seconds in all", "99% of waits, ms", "Longest wait, ms"],
        (yes_or_no_row(name, count) for name in YES_OR_NO),
    )


def whole_row(name: str, count: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        targets = write_problems(Path(folder), name, count)

        def measure(**options: object) -> list[Run]:
            options |= {"language": COMPARISONS, "max_questions": LIMIT, "runs": 1}
            return bench(targets, "--silent", "--questions=complete", "--solutions=1", **options)

        own = measure(algorithm="auto")
        rivals = {
            f"{strategy}, {tolerance}": measure(
                algorithm="conacq2", strategy=strategy, tolerance=tolerance
            )
            for strategy, tolerance in STRATEGIES
        }
    best = min(rivals, key=lambda strategy: average(rivals[strategy], "questions"))
    counts = [(f"{average(r, 'questions'):.1f}", proved_right(r)) for r in (own, rivals[best])]
    return [name, *counts[0], *counts[1], best, f"{1000 * worst(own, 'longest_wait'):,.0f}"]


def whole(count: int) -> None:
    heading = ["Target", "`auto`", "Right and proved", "`conacq2`", "Right and proved"]
    print_table(
        [*heading, "Its best strategy", "Longest wait of `auto`, ms"],
        (whole_row(name, count) for name in WHOLE),
    )


if __name__ == "__main__":
    print_chosen(__doc__, [yes_or_no, whole])
