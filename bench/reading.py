#!/usr/bin/env python3
"""Scores the reader on the `%:` rules and `%~` wishes of target files, by kind of rule.

A comment after a constraint names its kind, and `%or` above one makes it a second fair meaning. A
sentence is right when its first reading has the same solutions as a meaning, and is a wish just if
the sentence is. One of the kind `none` is right when it has no reading. A constraint without a
sentence is a known rule.
With no arguments it scores the sentences in tests/reader/unseen/voices.
"""

import argparse
import json
import os
import random
import re
import statistics
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
TACIT = os.environ.get("TACIT", str(ROOT / "build" / "tacit"))
UNSEEN = ROOT / "tests" / "reader" / "unseen" / "voices"
CONSTRAINT = re.compile(
    r"((?:^%(?:[:~].*|or)\n)*)^constraint\s([^;]*);(?: *% *(.+))?", re.MULTILINE
)
NO_RULE = "none"
PROOF_SECONDS = 20  # a reading that is not shown right by then counts as wrong
STOCK_WORDINGS = ROOT / "src" / "simulate" / "wordings.c"
RELATIONS = {
    "EQUAL": "{a} = {b}",
    "UNEQUAL": "{a} != {b}",
    "LESS": "{a} < {b}",
    "AT_MOST": "{a} <= {b}",
    "GREATER": "{a} > {b}",
    "AT_LEAST": "{a} >= {b}",
    "VALUE": "{a} = {k}",
    "NOT_VALUE": "{a} != {k}",
    "DISTANCE": "abs({a} - {b}) = {k}",
    "NOT_DISTANCE": "abs({a} - {b}) != {k}",
    "SUM": "{sum} = {k}",
    "NOT_SUM": "{sum} != {k}",
    "ALL_DIFFERENT": "alldifferent([{list}])",
}
NAMES = ["Dane", "Swede", "Pembertons", "cocoa", "lemonade", "otter", "mauve", "r2c7", "OakTree"]


@dataclass
class Case:
    source: str
    sentence: str
    meanings: list[str]
    kind: str
    wish: bool = False
    readings: list[dict[str, Any]] = field(default_factory=list)
    rank: int | None = None  # of the first right reading, from 0


@dataclass(frozen=True)
class Cost:
    seconds: float = 0  # of CPU time
    megabytes: float = 0


@dataclass
class Target:
    declarations: str
    cases: list[Case]
    start_up: Cost = field(default_factory=Cost)  # of reading no sentence
    cost: Cost = field(default_factory=Cost)


def same_solutions(declarations: str, rules: Sequence[str], folder: Path) -> bool:
    paths = [folder / "expected.mzn", folder / "read.mzn"]
    for path, rule in zip(paths, rules, strict=True):
        path.write_text(f"{declarations}\nconstraint {rule};\n", encoding="utf-8")
    try:
        result = subprocess.run(
            [TACIT, "compare", *paths], capture_output=True, encoding="utf-8", timeout=PROOF_SECONDS
        )
    except subprocess.TimeoutExpired:
        return False
    if result.returncode not in (0, 1):
        raise SystemExit(f"tacit compare ended with {result.returncode}: {result.stderr}")
    return result.returncode == 0


def right_rank(case: Case, declarations: str, folder: Path) -> int | None:
    if case.kind == NO_RULE:
        return None if case.readings else 0
    for rank, reading in enumerate(case.readings):
        if reading.get("wish", False) == case.wish and any(
            same_solutions(declarations, [meaning, reading["rule"]], folder)
            for meaning in case.meanings
        ):
            return rank
    return None


def measure(problem: Path, options: Sequence[str], sentences: Sequence[str]) -> tuple[str, Cost]:
    """What one `tacit read` writes for the sentences, and what it costs."""
    with tempfile.TemporaryFile() as lines:
        lines.write("".join(sentence + "\n" for sentence in sentences).encode())
        lines.seek(0)
        command = [TACIT, "read", str(problem), "--jsonl", *options]
        with subprocess.Popen(command, stdin=lines, stdout=subprocess.PIPE) as tacit:
            assert tacit.stdout
            output = tacit.stdout.read().decode()
            _, status, usage = os.wait4(tacit.pid, 0)
    if status != 0 and not output:
        raise SystemExit("tacit read failed")
    return output, Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def score(target: Target, options: Sequence[str], folder: Path) -> None:
    problem = folder / "problem.mzn"
    problem.write_text(target.declarations, encoding="utf-8")
    _, target.start_up = measure(problem, options, [])
    output, target.cost = measure(problem, options, [case.sentence for case in target.cases])
    for case, line in zip(target.cases, output.splitlines(), strict=True):
        case.readings = json.loads(line)["readings"]
        case.rank = right_rank(case, target.declarations, folder)


def read_target(path: Path) -> Target:
    text = path.read_text(encoding="utf-8")
    cases: list[Case] = []
    meanings: list[str] = []
    for sentences, rule, kind in CONSTRAINT.findall(text):
        if sentences.startswith("%or"):
            meanings.append(rule)
            continue
        meanings = [rule]
        cases += [
            Case(path.stem, line[2:].strip(), meanings, kind.strip() or path.stem, line[1] == "~")
            for line in sentences.splitlines()
        ]
    return Target(CONSTRAINT.sub(lambda found: "" if found[1] else found[0], text), cases)


def stock_case(relation: str, wording: str, names: Sequence[str], rng: random.Random) -> Case:
    chosen = rng.sample(names, rng.randint(3, 6))
    parts = {
        "a": chosen[0],
        "b": chosen[1],
        "k": rng.randint(15, 25) if "SUM" in relation else rng.randint(1, 7),
        "all": f"{', '.join(chosen[:-1])} and {chosen[-1]}",
        "sum": " + ".join(chosen),
        "list": ", ".join(chosen),
    }
    kind = relation.lower().replace("_", " ")
    return Case("stock", wording.format(**parts), [RELATIONS[relation].format(**parts)], kind)


def stock_targets() -> list[Target]:
    """Each of the simulated user's wordings, once on numbered variables and once on named ones."""
    rng = random.Random(1)
    source = STOCK_WORDINGS.read_text(encoding="utf-8")
    wordings = [
        (relation, json.loads(literal))
        for relation, block in re.findall(r"\[STOCK_(\w+)\] = {\n(.*?)\n    }", source, re.DOTALL)
        for literal in re.findall(r'".*"', block)
    ]
    numbered = [f"x[{number}]" for number in range(1, 82)]
    problems = {
        "array[1..81] of var 1..9: x;\n": numbered,
        "".join(f"var 1..9: {name};\n" for name in NAMES): NAMES,
    }
    return [
        Target(
            'include "alldifferent.mzn";\n' + declarations,
            [stock_case(relation, wording, names, rng) for relation, wording in wordings],
        )
        for declarations, names in problems.items()
    ]


def table_row(label: str, cases: Sequence[Case]) -> str:
    first = sum(case.rank == 0 for case in cases) / len(cases)
    offered = sum(case.rank is not None for case in cases) / len(cases)
    sure = [case for case in cases if case.readings and "doubt" not in case.readings[0]]
    unwarned = sum(case.rank != 0 for case in sure) / len(cases)
    right = [case for case in cases if case.rank == 0 and case.readings]
    needless = sum("doubt" in case.readings[0] for case in right) / max(len(right), 1)
    shares = " | ".join(f"{share:.1%}" for share in (first, offered, unwarned, needless))
    return f"| {label} | {len(cases)} | {shares} |"


def print_error(case: Case) -> None:
    print(f"{case.source} ({case.kind}): {case.sentence}")
    print(f"    expected: {'no reading' if case.kind == NO_RULE else case.meanings[0]}")
    print(f"    read:     {case.readings[0]['rule'] if case.readings else 'no reading'}")


def print_costs(targets: Sequence[Target]) -> None:
    seconds = sum(target.cost.seconds - target.start_up.seconds for target in targets)
    sentences = sum(len(target.cases) for target in targets)
    start_up = statistics.median(target.start_up.seconds for target in targets)
    print(f"\nCPU time a sentence: {1000 * seconds / sentences:.1f} ms")
    print(f"CPU time to start: {1000 * start_up:.0f} ms")
    print(f"Peak memory: {max(target.cost.megabytes for target in targets):.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", type=Path, help="files or folders of them")
    parser.add_argument("--paper", action="store_true", help="score LLMAcq's 13 relations")
    parser.add_argument("--reader", metavar="DIR", help="a model folder other than the shipped one")
    parser.add_argument("--errors", action="store_true", help="list the sentences read wrong")
    arguments = parser.parse_args()

    targets = stock_targets() if arguments.paper else []
    for place in arguments.targets or ([] if arguments.paper else [UNSEEN]):
        if not place.exists():
            parser.error(f"{place} does not exist")
        targets += map(read_target, sorted(place.glob("*.mzn")) if place.is_dir() else [place])
    cases = [case for target in targets for case in target.cases]
    if not cases:
        parser.error("the targets have no `%:` sentences")
    with tempfile.TemporaryDirectory() as folder:
        for target in targets:
            score(target, ["--reader", arguments.reader] if arguments.reader else [], Path(folder))

    for case in cases:
        if arguments.errors and case.rank != 0:
            print_error(case)
    print(
        "| Kind of rule | Sentences | Right at first try | Right reading offered "
        "| Wrong with no warning | Right but doubted |"
    )
    print("|---|--:|--:|--:|--:|--:|")
    for kind in sorted({case.kind for case in cases}):
        print(table_row(kind, [case for case in cases if case.kind == kind]))
    print(table_row("all", cases))
    print_costs(targets)


if __name__ == "__main__":
    main()
