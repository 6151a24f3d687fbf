"""Gives each model in some folders to tacit and to MiniZinc, and compares what they make of it.

A model's data is the .dzn file of the same name, or else the smallest .dzn or .json file in its
folder if the folder holds no other model. Models that MiniZinc cannot flatten are left out.
"""

import argparse
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness import TACIT, print_table, share

MOST_COUNTED = 5000
# The standard library, since Debian's for Gecode is too old for some of its files.
MINIZINC = ["minizinc", "--solver", "gecode", "-G", "std"]
COMMENT = re.compile(r'("(?:\\.|[^"\\\n])*")|%[^\n]*|/\*.*?\*/', re.DOTALL)


@dataclass
class Outcome:
    status: int | None  # None when the time ran out
    out: str
    err: str
    seconds: float


def run(command: list[str], cap: float, stdin: str = "") -> Outcome:
    start, pipe = time.monotonic(), subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, start_new_session=True
    ) as process:
        try:
            out, err = process.communicate(stdin, cap)
        except subprocess.TimeoutExpired:
            # MiniZinc's solver is in a group of its own, and ends only when MiniZinc tells it to.
            os.killpg(process.pid, signal.SIGTERM)
            try:
                process.communicate(timeout=cap)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
            return Outcome(None, "", "", cap)
    return Outcome(process.returncode, out, err, time.monotonic() - start)


def data_of(model: Path) -> list[str]:
    if model.with_suffix(".dzn").exists():
        return [str(model.with_suffix(".dzn"))]
    alone = len(list(model.parent.glob("*.mzn"))) == 1
    near = [data for data in model.parent.iterdir() if data.suffix in (".dzn", ".json")]
    by_size = sorted(near, key=lambda data: data.stat().st_size)
    return [str(data) for data in by_size[:alone]]


def their_count(model: Path, cap: float) -> int | None:
    """Of the declared variables' values, with no objective. None when there are too many."""
    text = COMMENT.sub(lambda found: found[1] or "", model.read_text(errors="replace"))
    text = re.sub(r"\bsolve\b[^;]*(;|\Z)|::\s*add_to_output", "", text)
    with tempfile.NamedTemporaryFile("w", suffix=".mzn") as copy:
        print(text, file=copy, flush=True)
        options = ["-I", str(model.parent), "--output-mode", "dzn", "-n", str(MOST_COUNTED)]
        said = run([*MINIZINC, *options, copy.name, *data_of(model)], cap).out
    complete = "==========" in said or "UNSATISFIABLE" in said
    return len(set(said.split("----------\n")[:-1])) if complete else None


def their_optimum(model: Path, cap: float) -> int | None:
    options = ["--output-mode", "dzn", "--output-objective"]
    said = run([*MINIZINC, *options, str(model), *data_of(model)], cap).out
    found = re.findall(r"_objective = (-?\d+);", said)
    return int(found[-1]) if found and "==========" in said else None


def compare(theirs: int | None, ours: str | None) -> str:
    if theirs is None or ours is None:
        return "-" if theirs is None else "no answer"
    return "same" if str(theirs) == ours else f"{ours}, not {theirs}"


def verdict(outcome: Outcome) -> str:
    if outcome.status in (0, 1):
        return f"{outcome.seconds:.1f}"
    return "too slow" if outcome.status is None else f"refused: {outcome.err.strip()[-160:]}"


def measure(model: Path, cap: float) -> list[str]:
    files = [str(model), *data_of(model)]
    loaded = run([TACIT, "export", *files, "--to", "minizinc"], 6 * cap)
    if loaded.status != 0:
        return [verdict(loaded), "-", "-", "-", "-"]
    patience = 2 * cap + loaded.seconds
    asked = run([TACIT, "learn", *files, "--jsonl"], patience, '{"answer": "stop"}\n')
    solved = run([TACIT, "solve", *files, "--seconds", str(cap)], patience)
    optimum = re.search(r"is (-?\d+), which is optimal", solved.out)
    count, best = their_count(model, cap), optimum and their_optimum(model, cap)
    counted = run([TACIT, "solve", *files, "--count"], patience) if count is not None else None
    return [
        verdict(loaded),
        verdict(asked),
        "none found" if solved.status == 1 and count != 0 else verdict(solved),
        compare(count, counted.out.strip() if counted and counted.status in (0, 1) else None),
        compare(best, optimum[1] if optimum else None),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="models, or folders to search for them")
    parser.add_argument("--seconds", type=float, default=5, help="for each search (5)")
    options = parser.parse_args()
    results: list[list[str]] = []

    def rows() -> Iterator[list[str]]:
        for path in options.paths:
            for model in sorted(path.rglob("*.mzn")) if path.is_dir() else [path]:
                flatten = [*MINIZINC, "-c", "--output-fzn-to-stdout", "--no-output-ozn"]
                if run([*flatten, str(model), *data_of(model)], 6 * options.seconds).status == 0:
                    results.append(measure(model, options.seconds))
                    yield [f"{model.parent.name}/{model.stem}", *results[-1]]

    heading = ["Loads, s", "First question, s", "Solves, s", "Count", "Optimum"]
    print_table(["Model", *heading], rows())
    for title, cells in zip(heading, zip(*results, strict=True), strict=True):
        if title.endswith(", s"):
            print(f"{title[:-3]}: {share(cell[0].isdigit() for cell in cells)}")
        else:
            print(f"{title} agrees: {share(cell == 'same' for cell in cells if cell != '-')}")


if __name__ == "__main__":
    main()
