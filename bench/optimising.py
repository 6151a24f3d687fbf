"""The optimiser's figures in docs/benchmarks.md, with OR-Tools CP-SAT in the same run.

optimising.py kinds [SECONDS]                a school, seating plans, a league and job shops
optimising.py rosters SECONDS INSTANCE...    files of Curtois and Qu's shift scheduling benchmark
optimising.py waits                          first tables, a repair and a clash
optimising.py preferences [USERS]            regret after 15 comparisons
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean, mean

import optimising_problems as problems
from harness import TACIT, example
from optimising_rosters import BEST_KNOWN, roster

FOLDER = tempfile.TemporaryDirectory()
WISHES: list[dict[str, object]] = [
    {"measure": {"count": {"Shift": "night"}}, "select": {"band": {"to": 6}}, "even": "Nurse"},
    {"measure": {"sum": "hours"}, "even": "Nurse", "by": "contract", "within": 8},
    {"each": ["Nurse"], "measure": {"run": {}}, "at_least": 3},
    {"each": ["Nurse"], "measure": {"run": {"Shift": "off"}}, "at_least": 2},
    {"each": ["Nurse"], "never": [{"some": {"Shift": "late"}}, {"some": {"Shift": "early"}}]},
    {"each": ["Day"], "measure": {"count": {"Shift": "early"}}, "at_least": 3},
    {"each": ["Nurse", {"period": "week"}], "measure": {"count": {}}, "at_most": 3},
    {"none": {"Nurse": ["N1", "N2", "N3", "N5", "N6", "N7", "N8"], "Day": {"weekday": "Fri"}}},
]


def write(name: str, text: str) -> Path:
    path = Path(FOLDER.name, name)
    path.write_text(text)
    return path


def tacit(*arguments: object) -> "subprocess.CompletedProcess[str]":
    command = [TACIT, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def tacit_cost(instance: problems.Instance, seconds: float) -> int | None:
    said = tacit("solve", write("model.mzn", instance.minizinc), "--csv", "--seconds", seconds)
    found = re.search(r"The objective is (-?\d+)", said.stderr)
    return int(found[1]) if found else None


def cp_sat_cost(instance: problems.Instance, seconds: float) -> int | None:
    from ortools.sat.python import cp_model

    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    instance.build(model)
    # With fewer than 8 workers it leaves out its best methods.
    solver.parameters.num_workers = 8
    solver.parameters.max_time_in_seconds = seconds
    solved = solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    return round(solver.objective_value) if solved else None


def show(*cells: object) -> None:
    texts = ("none" if cell is None else str(cell) for cell in cells)
    print("|", " | ".join(texts), "|", flush=True)


def kinds(seconds: str = "10") -> None:
    show("Problem", "tacit", "CP-SAT")
    for name, instance in {
        "School, 8 classes": problems.school(8, 12),
        "School, 20 classes": problems.school(20, 35),
        "Seating, 48 guests": problems.seating(48, 8),
        "Seating, 150 guests": problems.seating(150, 10),
        "League, 10 teams": problems.league(10),
        "Job shop, 10 by 10": problems.job_shop(10, 10),
        "Job shop, 15 by 15": problems.job_shop(15, 15),
        "Job shop, 20 by 20": problems.job_shop(20, 20),
    }.items():
        show(name, tacit_cost(instance, float(seconds)), cp_sat_cost(instance, float(seconds)))


def rosters(seconds: str, *paths: str) -> None:
    show("Instance", "Best known", "tacit", "CP-SAT")
    ratios = []
    for path in map(Path, paths):
        instance, best = roster(path), BEST_KNOWN[int(re.sub(r"\D", "", path.stem)) - 1]
        cost = tacit_cost(instance, float(seconds))
        show(path.stem, best, cost, cp_sat_cost(instance, float(seconds)))
        ratios.append(cost / best if cost else float("inf"))
    print(f"tacit is at {geometric_mean(ratios):.3f} times the best known costs")


def timed(name: str, *arguments: object) -> None:
    start = time.monotonic()
    quiet = subprocess.DEVNULL
    child = subprocess.Popen([TACIT, *map(str, arguments)], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    seconds = time.monotonic() - start
    show(name, f"{seconds:.2f} s", f"{usage.ru_maxrss // 1024} MB", f"status {child.returncode}")


def waits() -> None:
    for nurses, days in ((50, 28), (150, 280)):
        model = write("ward.mzn", problems.ward(nurses, days))
        timed(f"A lawful ward, {nurses} by {days}", "solve", model, "--csv")
    for name, instance in {
        "school, 20 classes": problems.school(20, 35),
        "seating plan, 150 guests": problems.seating(150, 10),
        "league, 16 teams": problems.league(16),
    }.items():
        model = write("model.mzn", instance.minizinc.split("solve minimize")[0])
        timed(f"A lawful {name}", "solve", model, "--csv")
    hospital = example("large/hospital")
    old = tacit("solve", hospital, "--csv").stdout
    nurse = next(row[0] for line in old.split() if (row := line.split(","))[12] == "night")
    sick = ("--near", write("old.csv", old), "--from", 12, "--given", f"plan[{nurse}, 12] = off")
    timed("A sick call, 30 by 28", "solve", hospital, *sick)
    few = "constraint forall(n in Nurse)(count(d in Day)(roster[n, d] = night) <= 2);"
    timed("Too few nights, 48 by 28", "solve", write("ward.mzn", problems.ward(48, 28) + few))


def weighed(weights: list[int]) -> str:
    notes = (json.dumps(wish | {"wish": w}) for wish, w in zip(WISHES, weights, strict=True))
    return problems.ward(12, 14) + "".join(f"%@ wish {note}\n" for note in notes)


def regrets(seed: int) -> Iterator[float]:
    """Of one simulated user, with equal weights and after the questions. Odd seeds slip once."""
    draw = random.Random(seed)
    hidden = [round(25 ** draw.random()) for _ in WISHES]
    slip = draw.randrange(15) if seed % 2 else None
    equal = weighed([5] * len(WISHES))
    command = [TACIT, "prefer", str(write("equal.mzn", equal)), "--jsonl", f"--seed={seed}"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as child:
        assert child.stdout
        for number, line in enumerate(map(json.loads, child.stdout)):
            if "done" in line:
                break
            costs = [sum(w * a for w, a in zip(hidden, t, strict=True)) for t in line["amounts"]]
            answer = "12"[(costs[1] < costs[0]) != (number == slip)]
            print(json.dumps({"answer": answer}), file=child.stdin, flush=True)

    def true_cost(model: str) -> int:
        table = write("table.csv", tacit("solve", write("model.mzn", model), "--csv").stdout)
        checked = tacit("check", write("true.mzn", weighed(hidden)), table).stdout
        return int(re.findall(r"objective is (\d+)", checked)[0])

    costs = [true_cost(model) for model in (equal, line["model"], weighed(hidden))]
    return (cost / min(costs) - 1 for cost in costs[:2])


def preferences(users: str = "10") -> None:
    show("User", "Regret with equal weights", "After the questions")
    rows = []
    for seed in range(int(users)):
        rows.append(list(regrets(seed)))
        show(f"{seed}{', one slip' if seed % 2 else ''}", *(f"{r:.1%}" for r in rows[-1]))
    show("Mean", *(f"{mean(column):.1%}" for column in zip(*rows, strict=True)))


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in ("kinds", "rosters", "waits", "preferences"):
        sys.exit(__doc__)
    globals()[sys.argv[1]](*sys.argv[2:])
