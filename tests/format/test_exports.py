"""Runs the exports in CPMpy with OR-Tools and in ACE, the XCSP3 solver of the format's makers."""

import csv
import importlib.util
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).parents[2]
# Importing pycsp3 would start its compiler.
ACE = next(Path(importlib.util.find_spec("pycsp3").origin).parent.glob("solvers/ace/ACE*.jar"))

SMALL = [
    "everyday/wedding", "everyday/workshop", "everyday/zebra", "paper/kakuro1", "paper/kakuro93",
    "paper/purdey", "paper/sudoku4", "paper/zebra", "peer/murder", "sentences/grid",
    "sentences/kinds",
]  # fmt: skip
LARGE = [
    "everyday/helpdesk", "everyday/school", "everyday/ward", "peer/exams", "peer/golomb",
    "peer/nurses", "sentences/sequences",
]  # fmt: skip

WRITTEN = {
    "names": """
        enum 'Who?' = {'José', 'a "b" <c> & d', '-->', 'x]y', '%s{0}', '李'};
        enum Day = {Mon, 'Tue, late'};
        array[Day] of var 'Who?': 'Room 101';
        var 1..2: 'Room_101'; var 1..2: 'Room-101'; var bool: 'lambda'; var 1..2: model;
        var 1..2: IV0; var 1..2: add; var 1..2: '1st'; var 1..2: '名'; var 1..2: cp;
        constraint 'Room 101'[Mon] > 'Room 101'['Tue, late'] /\\ 'Room 101'[Mon] != '-->';
        constraint 'Room 101'[Mon] != 'a "b" <c> & d' /\\ 'Room_101' < 'Room-101';
        constraint 'lambda' -> model + IV0 + add + '1st' + '名' = 7;
        constraint 'lambda' \\/ model > IV0;
    """,
    "division": """
        var -7..7: a; var -3..3: b; var -4..4: c;
        constraint a div b = c \\/ a mod b = c + 2 \\/ not (a div 2 + a mod -3 <= c + 5);
        constraint a div 0 = 1 \\/ c div -2 != b;
    """,
    "arithmetic": """
        var {-2, 0, 5}: a; var 0..4: b; array[0..0] of var 1..3: c; var 4..4: d; var bool: e;
        constraint max([a, b, 1]) * c[0] - min(a, b) >= abs(a - d) + e;
        constraint 3 < a + 2 * b + c[0] + 1 /\\ a + b + c[0] != 4 /\\ a + b + d >= c[0];
    """,
    "logic": """
        array[1..2, 1..2] of var bool: p; array[1..3] of var 1..3: x;
        constraint p[1, 1] <-> not alldifferent(x);
        constraint p[1, 2] xor (p[2, 1] /\\ x[x[1]] = 2);
        constraint if p[2, 2] then all_equal(x) else not p[1, 2] \\/ x[2] in {1, 3} endif;
        constraint p[2, 1] \\/ p[2, 2];
    """,
    "truth as an index": """
        array[0..2] of var 1..3: x; var bool: p; var bool: q; array[0..1] of int: w = [2, 1];
        constraint x[bool2int(p)] = 2 /\\ x[bool2int(not q)] + w[bool2int(p /\\ q)] >= 3;
    """,
    "counts": """
        array[1..5] of var 1..3: x; var 0..5: n; array[1..3] of var bool: p;
        constraint count(x, 1) = n /\\ count(x, 2) >= 2 /\\ sum(p) + (x[1] = 3) <= 1;
        constraint alldifferent([x[1], x[2] + 1, n]) /\\ alldifferent([x[3], x[4], 3]);
    """,
    "shared parts": """
        include "circuit.mzn"; array[1..6] of var 1..6: x;
        constraint circuit(x) /\\ let {var 1..2: h} in x[1] <= 2 * h /\\ h < x[2] /\\ h + x[3] = 4;
    """,
    "unused": "var 1..3: a; array[1..2] of var {1, 5}: b; var bool: c; constraint a > 1;",
    "impossible": "var 1..3: a; constraint 1 > 2;",
}


def run(*arguments):
    return subprocess.run(arguments, capture_output=True, text=True, timeout=120)


def export(tacit, model, target):
    name = {"cpmpy": "export.py", "xcsp3": "export.xml"}[target]
    tacit("export", model, "--to", target, "-o", name)
    return tacit.folder / name


@pytest.fixture(params=[*SMALL, *WRITTEN])
def model(request, tmp_path):
    if request.param in SMALL:
        return ROOT / f"examples/{request.param}.mzn"
    if "include" in WRITTEN[request.param] and not shutil.which("minizinc"):
        pytest.skip("needs MiniZinc")
    path = tmp_path / "model.mzn"
    path.write_text(WRITTEN[request.param])
    return path


def count(tacit, model):
    return int(run(tacit.program, "solve", model, "--count").stdout)


def test_cpmpy_counts_the_same(tacit, model):
    program = runpy.run_path(export(tacit, model, "cpmpy"))
    assert program["model"].solveAll(solver="ortools", solution_limit=10000) == count(tacit, model)


def test_ace_counts_the_same(tacit, model):
    instance = export(tacit, model, "xcsp3")
    ElementTree.parse(instance)
    result = run("java", "-XX:TieredStopAtLevel=1", "-jar", ACE, instance, "-s=all", "-npc")
    found = re.search(r"^d FOUND SOLUTIONS +(\d+)", result.stdout, re.MULTILINE)
    assert found and "d COMPLETE EXPLORATION" in result.stdout, result.stdout + result.stderr
    assert int(found[1]) == count(tacit, model)


@pytest.mark.parametrize("name", LARGE)
def test_a_cpmpy_solution_passes_check(tacit, name, tmp_path):
    model = ROOT / f"examples/{name}.mzn"
    program = runpy.run_path(export(tacit, model, "cpmpy"))
    assert program["model"].solve(solver="ortools", num_workers=1)
    row = {
        name: program["labels"][name].get(cell.value(), cell.value())
        for name, cell in program["variables"].items()
    }
    with (tmp_path / "solution.csv").open("w") as file:
        csv.writer(file).writerows([row, row.values()])
    tacit("check", model, "solution.csv", status=0)


@pytest.mark.skipif(not shutil.which("minizinc"), reason="needs MiniZinc")
@pytest.mark.parametrize("target", ["cpmpy", "xcsp3"])
def test_what_rules_share_is_written_once(tacit, target):
    text = 'include "circuit.mzn"; array[1..30] of var 1..30: x; constraint circuit(x);'
    assert export(tacit, tacit.write("m.mzn", text), target).stat().st_size < 1_000_000


def test_the_cpmpy_program_prints_names_and_labels(tacit, tmp_path):
    model = tmp_path / "model.mzn"
    model.write_text(WRITTEN["names"] + "constraint 'Room 101'[Mon] = '李';")
    result = run(sys.executable, export(tacit, model, "cpmpy"))
    assert "Room 101[Mon] = 李\n" in result.stdout


@pytest.mark.parametrize(
    ("objective", "best"),
    [
        ("minimize 2 * max(0, 4 - sum(x)) + 3 * (x[1] != 1) + x[2] + x[3]", 3),
        ("maximize 6 div x[1] + x[2] * x[3] + 1", 13),
    ],
)
def test_exports_carry_the_objective(tacit, objective, best):
    text = f"array[1..3] of var 0..3: x; constraint alldifferent(x); solve {objective};"
    model = tacit.write("model.mzn", text)
    assert f"objective is {best}, which is optimal" in tacit("solve", model).stdout
    program = runpy.run_path(export(tacit, model, "cpmpy"))
    assert program["model"].solve(solver="ortools", num_workers=1)
    assert program["model"].objective_value() == best
    result = run(
        "java", "-XX:TieredStopAtLevel=1", "-jar", ACE, export(tacit, model, "xcsp3"), "-npc"
    )
    assert "OPTIMUM FOUND" in result.stdout and f"cost='{best}'" in result.stdout, result.stdout
