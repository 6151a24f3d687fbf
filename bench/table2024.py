"""Table 1 of the LLMAcq paper (2024) beside the published counts, and LLMAcq's time and memory."""

import argparse
from collections.abc import Iterator

from harness import (
    COMPARISONS,
    Run,
    average,
    bench,
    example,
    is_proved,
    is_right,
    print_table,
    proved_right,
    share,
    until,
    worst,
)

# Problem and --max-pos: E-Ask, V-Ask.M, refused V-Ask.M, V-Ask.OC, nogoods, total, converged.
LLMACQ = {
    ("purdey", 10): ["41.1", "13.7", "4.4", "8.0", "0.7", "62.8", "yes"],
    ("zebra", 10): ["32.8", "20.0", "3.3", "4.2", "0", "57.0", "yes"],
    ("sudoku", 10): ["68.9", "21.4", "7.5", "11.1", "0.4", "101.4", "no"],
    ("kakuro1", 10): ["52.2", "24.0", "5.1", "10.1", "0.4", "86.3", "yes"],
    ("kakuro93", 10): ["53.1", "24.0", "3.7", "6.6", "0.3", "83.7", "no"],
    ("kakuro93", 100): ["", "", "", "", "", "166.7", "yes"],
    ("sudoku-binary", 10): ["", "", "", "", "0", "1,649.5", "no"],
}
# Problem: its language, and the questions until it was learned and until convergence.
QUACQ2 = {
    "purdey": (COMPARISONS, "173.2", "179.6"),
    "zebra": (f"{COMPARISONS},value,next_to,not_next_to", "565.9", "572.1"),
    "sudoku": (COMPARISONS, "6,945.5", "6,948.0"),
}


def beside(measured: str, published: str) -> str:
    return f"{measured} ({published})" if published else measured


def label(name: str, max_pos: int) -> str:
    return name if max_pos == 10 else f"{name}, `--max-pos {max_pos}`"


def counters(runs: list[Run], published: list[str]) -> list[str]:
    narrowing = average(runs, "rules_narrowing")
    means = [
        average(runs, "examples"),
        average(runs, "rules") - narrowing,
        average(runs, "rules_refused"),
        narrowing,
        average(runs, "nogoods"),
        average(runs, "questions"),
    ]
    measured = [*(f"{mean:,.1f}" for mean in means), share(map(is_proved, runs))]
    cells = [beside(*pair) for pair in zip(measured, published, strict=True)]
    return [*cells, share(map(is_right, runs)), until(runs, "until_right")]


def costs(runs: list[Run]) -> list[str]:
    waits = [f"{worst(runs, column):.2f} s" for column in ("first_wait", "longest_wait")]
    return [*waits, f"{average(runs, 'seconds'):.2f} s", f"{worst(runs, 'peak_mb'):.0f} MB"]


def llmacq_tables(count: int) -> None:
    results = {
        (name, max_pos): bench(
            [example(f"paper/{name}")],
            "--whole-scope",
            algorithm="llmacq",
            runs=count,
            max_pos=max_pos,
        )
        for name, max_pos in LLMACQ
    }
    asks = ["E-Ask", "V-Ask.M", "Refused", "V-Ask.OC", "Nogoods", "Total"]
    print_table(
        ["LLMAcq", *asks, "Proved", "Right", "Until right"],
        ([label(*key), *counters(runs, LLMACQ[key])] for key, runs in results.items()),
    )
    print_table(
        ["LLMAcq", "First wait", "Longest wait", "In all", "Peak memory"],
        ([label(*key), *costs(runs)] for key, runs in results.items()),
    )


def quacq2_rows(count: int) -> Iterator[list[str]]:
    for name, (language, learned, converged) in QUACQ2.items():
        target = example(f"paper/{name}")
        runs = bench([target], "--silent", algorithm="quacq2", runs=count, language=language)
        yield [
            name,
            beside(until(runs, "until_right"), learned),
            beside(until(runs, "questions"), converged),
            proved_right(runs),
            f"{average(runs, 'seconds'):.2f} s",
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the paper has 10 (default: 3)")
    parser.add_argument("--only", choices=["llmacq", "quacq2"])
    arguments = parser.parse_args()
    if arguments.only != "quacq2":
        llmacq_tables(arguments.runs)
    if arguments.only != "llmacq":
        heading = ["QuAcq2", "Until right", "Until proved", "Proved and right", "In all"]
        print_table(heading, quacq2_rows(arguments.runs))


if __name__ == "__main__":
    main()
