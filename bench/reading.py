#!/usr/bin/env python3
"""Scores the reader on the `%:` sentences of target files, by kind of rule.

A comment after a constraint names its kind. A sentence is right when its first reading has the
same solutions as the constraint; one of the kind `none` is right when it has no reading.
"""

import argparse
import json
import os
import re
import resource
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TACIT = os.environ.get("TACIT", str(ROOT / "build" / "tacit"))
UNSEEN = ROOT / "tests" / "words" / "unseen" / "test"
CONSTRAINT = re.compile(r"((?:^%:.*\n)*)^constraint\s([^;]*);(?: *% *(.+))?", re.MULTILINE)
NO_RULE = "none"


@dataclass
class Case:
    source: str
    sentence: str
    rule: str
    kind: str
    readings: list[str] = field(default_factory=list)
    rank: int | None = None  # of the first right reading, from 0


def run_tacit(*arguments: str | Path, text: str = "") -> subprocess.CompletedProcess[str]:
    result = subprocess.run([TACIT, *arguments], input=text, capture_output=True, encoding="utf-8")
    if result.returncode not in (0, 1):
        raise SystemExit(f"tacit {arguments[0]} ended with {result.returncode}: {result.stderr}")
    return result


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def same_solutions(declarations: str, rules: Sequence[str], folder: Path) -> bool:
    paths = [folder / "expected.mzn", folder / "read.mzn"]
    for path, rule in zip(paths, rules, strict=True):
        path.write_text(f"{declarations}\nconstraint {rule};\n", encoding="utf-8")
    return run_tacit("compare", *paths).returncode == 0


def right_rank(case: Case, declarations: str, folder: Path) -> int | None:
    if case.kind == NO_RULE:
        return None if case.readings else 0
    for rank, reading in enumerate(case.readings):
        if reading == case.rule or same_solutions(declarations, [case.rule, reading], folder):
            return rank
    return None


def score_file(path: Path, options: Sequence[str], folder: Path) -> tuple[list[Case], float]:
    """The file's cases, scored, and the CPU seconds that reading them took."""
    text = path.read_text(encoding="utf-8")
    cases = [
        Case(path.stem, line.removeprefix("%:").strip(), rule, kind.strip() or path.stem)
        for sentences, rule, kind in CONSTRAINT.findall(text)
        for line in sentences.splitlines()
    ]
    declarations = CONSTRAINT.sub("", text)
    problem = folder / "problem.mzn"
    problem.write_text(declarations, encoding="utf-8")
    start = children_seconds()
    sentences = "".join(case.sentence + "\n" for case in cases)
    output = run_tacit("read", problem, "--jsonl", *options, text=sentences).stdout
    seconds = children_seconds() - start
    for case, line in zip(cases, output.splitlines(), strict=True):
        case.readings = [reading["rule"] for reading in json.loads(line)["readings"]]
        case.rank = right_rank(case, declarations, folder)
    return cases, seconds


def table_row(label: str, cases: Sequence[Case]) -> str:
    first = sum(case.rank == 0 for case in cases) / len(cases)
    offered = sum(case.rank is not None for case in cases) / len(cases)
    return f"| {label} | {len(cases)} | {first:.1%} | {offered:.1%} |"


def print_error(case: Case) -> None:
    print(f"{case.source} ({case.kind}): {case.sentence}")
    print(f"    expected: {'no reading' if case.kind == NO_RULE else case.rule}")
    print(f"    read:     {case.readings[0] if case.readings else 'no reading'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", type=Path, help="files or folders of them")
    parser.add_argument("--reader", metavar="DIR", help="a model folder other than the shipped one")
    parser.add_argument("--errors", action="store_true", help="list the sentences read wrong")
    arguments = parser.parse_args()
    options = ["--reader", arguments.reader] if arguments.reader else []

    cases: list[Case] = []
    seconds = 0.0
    with tempfile.TemporaryDirectory() as folder:
        for target in arguments.targets or [UNSEEN]:
            for path in sorted(target.glob("*.mzn")) if target.is_dir() else [target]:
                scored, spent = score_file(path, options, Path(folder))
                cases += scored
                seconds += spent
    if not cases:
        parser.error("the targets have no `%:` sentences")

    for case in cases:
        if arguments.errors and case.rank != 0:
            print_error(case)
    print("| Kind of rule | Sentences | Right at first try | Right reading offered |")
    print("|---|--:|--:|--:|")
    for kind in sorted({case.kind for case in cases}):
        print(table_row(kind, [case for case in cases if case.kind == kind]))
    print(table_row("all", cases))
    print(f"\n{1000 * seconds / len(cases):.1f} ms of CPU time a sentence, start-up included.")


if __name__ == "__main__":
    main()
