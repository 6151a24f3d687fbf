"""Tables of docs/benchmarks.md."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import (
    Run,
    average,
    bench,
    example,
    is_proved,
    is_right,
    print_chosen,
    print_table,
    share,
    worst,
)

# Problem: the fewest questions published for a user who explains.
EXPLAINED = {
    "paper/purdey": "62.8",
    "paper/zebra": "57.0",
    "paper/sudoku": "101.4, unproved",
    "paper/sudoku-binary": "1,649.5",
    "paper/kakuro1": "86.3",
    "paper/kakuro93": "166.7",
    "large/sudoku16": "",
}
EVERYDAY = [
    *(f"everyday/{path.stem}" for path in sorted(example("everyday/ward").parent.glob("*.mzn"))),
    "large/hospital",
]
CONFIRMED = ["paper/sudoku", "peer/nurses-large", "peer/exams-large", "peer/jigsaw"]
USERS = {
    "explains": [],
    "confirms rules": ["--silent"],
    "says yes or no": ["--silent", "--questions=examples"],
}
HEADING = ["Questions", "Right", "Proved", "99% of waits, ms", "Longest wait, ms"]

SCHEDULE = """\
enum Job = {dig, pour, frame, roof, wire, plumb, plaster, paint, tile, inspect};
array[Job] of var 0..1000000: start;
constraint start[dig] >= 100;
constraint start[pour] >= start[dig] + 86400;
constraint start[frame] >= start[pour] + 172800;
constraint start[roof] >= start[frame] + 90000;
constraint start[wire] >= start[frame] + 45000;
constraint start[plumb] >= start[frame] + 45000;
constraint abs(start[wire] - start[plumb]) >= 30000;
constraint start[plaster] >= start[wire] + 36000;
constraint start[plaster] >= start[plumb] + 36000;
constraint start[plaster] >= start[roof] + 100000;
constraint start[paint] >= start[plaster] + 120000;
constraint start[tile] >= start[plaster] + 60000;
constraint start[inspect] >= start[paint] + 7200;
constraint start[inspect] >= start[tile] + 3600;
constraint start[inspect] >= start[dig] + 580001;
constraint start[inspect] <= 950000;
"""


def roster(nurses: int, days: int) -> str:
    """A `%:` line makes the simulated user give the whole rule as the reason."""
    rules = [
        f"forall(d in Day)(count(n in Nurse)(plan[n, d] = early) >= {nurses // 5})",
        f"forall(d in Day)(count(n in Nurse)(plan[n, d] = night) = {nurses // 10})",
        f"forall(n in Nurse)(count(d in Day)(plan[n, d] = off) >= {days // 4})",
        f"forall(n in Nurse, d in 1..{days - 1})(plan[n, d] = night -> plan[n, d + 1] != early)",
        "forall(d in Day)(plan[7, d] != night)",
    ]
    return (
        f"set of int: Nurse = 1..{nurses};\nset of int: Day = 1..{days};\n"
        "enum Duty = {early, late, night, off};\narray[Nurse, Day] of var Duty: plan;\n"
    ) + "".join(f"%: {rule}\nconstraint {rule};\n" for rule in rules)


def grid(rows: int) -> str:
    return (
        f"array[1..{rows}, 1..10] of var 1..12: x;\n"
        f"constraint forall(r in 1..{rows})(alldifferent(x[r, ..]));\n"
        f"constraint forall(r in 1..{rows - 1}, c in 1..10)(x[r, c] != x[r + 1, c]);\n"
        "constraint x[3, 4] = 7;\n"
    )


def outcome(runs: list[Run]) -> list[str]:
    return [
        f"{average(runs, 'questions'):,.1f}",
        share(map(is_right, runs)),
        share(map(is_proved, runs)),
        f"{1000 * average(runs, 'wait_99'):,.0f}",
        f"{1000 * worst(runs, 'longest_wait'):,.0f}",
    ]


def measure(name: str, count: int, *flags: str) -> list[Run]:
    return bench([example(name)], *flags, runs=count)


def explains(count: int) -> None:
    rows = ([name, best, *outcome(measure(name, count))] for name, best in EXPLAINED.items())
    print_table(["Problem", "Best published", *HEADING], rows)


def everyday(count: int) -> None:
    print_table(["Problem", *HEADING], ([n, *outcome(measure(n, count))] for n in EVERYDAY))


def confirms(count: int) -> None:
    rows = ([name, *outcome(measure(name, count, "--silent"))] for name in CONFIRMED)
    print_table(["Problem", *HEADING], rows)


def past(count: int) -> None:
    classics = sorted(example("classic/schur").parent.glob("*.mzn"))
    cases = [*((f"classic/{path.stem}", 20) for path in classics), ("month/ward", 6)]
    rows = (
        [name, str(tables), *outcome(measure(name, count, "--silent", f"--solutions={tables}"))]
        for name, tables in cases
    )
    print_table(["Problem", "Tables", *HEADING], rows)


def given(count: int) -> None:
    cases = [
        ("sudoku, 5 grids, confirms", "paper/sudoku", ["--silent", "--solutions=5"]),
        (
            "ward, 1 roster, cannot confirm",
            "everyday/ward",
            ["--questions=complete", "--solutions=1"],
        ),
    ]
    rows = ([case, *outcome(measure(name, count, *flags))] for case, name, flags in cases)
    print_table(["Start and user", *HEADING], rows)


def slips(count: int) -> None:
    def rows() -> Iterator[list[str]]:
        for user, flags in USERS.items():
            length = round(average(measure("peer/nurses", 3, *flags), "questions"))
            runs = measure("peer/nurses", 2 * count, *flags, f"--slip-within={length}")
            silent = share(is_proved(run) and not is_right(run) for run in runs)
            yield [user, share(map(is_right, runs)), silent, str(length), outcome(runs)[0]]

    print_table(["User", "Right", "Wrong in silence", "Questions", "With the slip"], rows())


def print_sizes(targets: dict[str, str]) -> None:
    def rows(folder: str) -> Iterator[list[str]]:
        for name, text in targets.items():
            path = Path(folder, "target.mzn")
            path.write_text(text)
            (run,) = bench([path], "--typed", runs=1)
            each = 1000 * float(run["seconds"]) / float(run["questions"])
            longest = 1000 * float(run["longest_wait"])
            figures = [f"{each:,.0f}", f"{longest:,.0f}", f"{float(run['peak_mb']):,.0f}"]
            yield [name, run["questions"], run["model"], run["ending"], *figures]

    heading = ["Questions", "Model", "Ending", "ms a question", "Longest wait, ms", "Peak MB"]
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Problem", *heading], rows(folder))


def scale(_: int) -> None:
    targets = {"schedule, values to 1,000,000": SCHEDULE}
    targets |= {f"roster, {n * d:,}": roster(n, d) for n, d in [(10, 10), (40, 25), (200, 50)]}
    targets |= {f"grid, {10 * rows:,}": grid(rows) for rows in (10, 100, 1000)}
    print_sizes(targets)


if __name__ == "__main__":
    print_chosen(__doc__, [explains, everyday, confirms, past, given, slips, scale])
