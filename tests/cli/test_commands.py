import json
import os
import re
import subprocess

import pytest
from driver import EXAMPLES, PROBLEM, ROTA, SOLUTIONS, TARGET, User, declarations

COMMANDS = (
    "learn",
    "read",
    "solve",
    "prefer",
    "check",
    "compare",
    "init",
    "add",
    "carry",
    "export",
    "serve",
    "bench",
)
ROTA_RULE = ROTA + "constraint forall(d in Day)(roster[d, early] != roster[d, late]);\n"


def test_help_and_version(tacit):
    assert re.fullmatch(r"tacit \d+\.\d+\.\d+\n", tacit("--version").stdout)
    overview = tacit("--help").stdout
    assert tacit(status=2).stderr == overview
    manual = (EXAMPLES.parent / "docs" / "commands.md").read_text(encoding="utf-8")
    for command in COMMANDS:
        assert f"\n  {command} " in overview
        text = tacit(command, "--help").stdout
        assert f"tacit {command} " in text and text == tacit("help", command).stdout
        for flag in re.findall(r"--[a-z-]+", text) if command != "bench" else ():
            assert flag in manual


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("lern", 'no command "lern"'),
        ("learn", "file is missing"),
        ("learn absent.mzn", "absent.mzn: No such file"),
        ("learn typo.mzn", "typo.mzn:2:"),
        ("learn p.mzn p.mzn", "too many"),
        ("learn p.mzn --sed 1", "--sed"),
        ("learn p.mzn --seed x", "seed must be a whole number"),
        ("learn p.mzn --max-pos 0", "max-pos must be"),
        ("learn p.mzn --algorithm best", "auto, llmacq"),
        ("learn p.mzn --questions few", "one of all, examples, complete"),
        ("learn p.mzn --language near", "near"),
        ("learn p.mzn --reader nowhere", "nowhere"),
        ("learn p.mzn --jsonl --checker true", "only one of"),
        ("learn p.mzn --examples absent.csv", "absent.csv"),
        ("learn p.mzn --examples latin.csv", "not UTF-8"),
        ("learn p.mzn --session nowhere/s", "nowhere/s"),
        ("learn --session absent", "absent"),
        ("learn p.mzn -o nowhere/model.mzn", "cannot write nowhere/model.mzn"),
        ("learn p.mzn --simulate rota.mzn", "rota.mzn"),
        ("solve p.mzn -n 0", "1 or more"),
        ("solve p.mzn -n 2 --count", "--count"),
        ("check p.mzn", "CSV file is missing"),
        ("compare p.mzn rota.mzn", "rota.mzn"),
        ("export p.mzn", "--to"),
        ("export p.mzn --to lisp", "lisp"),
        ("init latin.csv", "not UTF-8"),
        ("read p.mzn two words", "in quotes"),
    ],
)
def test_bad_usage_and_input(tacit, arguments, message):
    tacit.write("p.mzn", PROBLEM)
    tacit.write("rota.mzn", ROTA)
    tacit.write("typo.mzn", "var 1..3: a;\nvar 1..3 b;\n")
    (tacit.folder / "latin.csv").write_bytes("José,b\n1,2\n".encode("latin-1"))
    result = tacit(*arguments.split(), status=2)
    assert message in result.stderr and result.stdout == ""


def test_solve_lists_and_counts(tacit):
    model = tacit.write("model.mzn", TARGET)
    assert tacit("solve", model, "--count").stdout == f"{len(SOLUTIONS)}\n"
    shown = re.findall(r"= (\d)", tacit("solve", model, "-n", 10**12).stdout)
    assert set(zip(*[iter(map(int, shown))] * 4, strict=True)) == SOLUTIONS
    assert len({tacit("solve", model, "--seed", seed).stdout for seed in range(5)}) > 1


def test_solve_shows_labelled_tables(tacit):
    model = """enum Team = {Red, 'Grün'};
    array[Team, 1..2, 1..2] of var 1..200: load;
    array[Team] of var bool: ready;
    var Team: winner;
    constraint forall(t in Team, i, j in 1..2)(load[t, i, j] = 1 + 99 * (i - 1) * j);
    constraint ready[Red] /\\ not ready['Grün'] /\\ winner = 'Grün';"""
    result = tacit("solve", tacit.write("é.mzn", model), env={**os.environ, "LC_ALL": "C"})
    assert result.stdout.splitlines() == [
        "  load    │   1    2",
        "  ────────┼─────────",
        "  Red, 1  │   1    1",
        "  Red, 2  │ 100  199",
        "  Grün, 1 │   1    1",
        "  Grün, 2 │ 100  199",
        "",
        "  Team  │ Red   Grün",
        "  ──────┼────────────",
        "  ready │ true  false",
        "",
        "  winner = Grün",
        "",
    ]


def test_variables_named_by_row_and_column_are_a_grid(tacit):
    model = "var 7..7: r1c2;\nvar 8..8: r2c1;\nvar 9..9: r2c2;\n"
    lines = tacit("solve", tacit.write("grid.mzn", model)).stdout.splitlines()
    assert lines[2:4] == ["  1    │    7", "  2    │ 8  9"]
    assert "r2c1 = 8" in tacit("solve", tacit.write("list.mzn", model + "var 1..1: x;")).stdout


def test_solve_names_a_minimal_clash(tacit):
    model = tacit.write("model.mzn", TARGET + "constraint b < a;\n")
    result = tacit("solve", model, status=1)
    assert "a < b" in result.stderr and "b < a" in result.stderr and "!=" not in result.stderr
    assert result.stdout == ""
    assert tacit("solve", model, "--count", status=1).stdout == "0\n"


def test_data_files(tacit):
    model = tacit.write("model.mzn", "int: n;\nvar 1..n: x;\nsolve maximize x;\n")
    result = tacit("solve", model, tacit.write("n.dzn", "n = 7;"), "--count")
    assert result.stdout == "7\n" and "objective is ignored" in result.stderr
    target = tacit.write("target.mzn", "int: n;\nvar 1..n: x;\nconstraint x != 3;\n")
    tacit("learn", model, "n.dzn", "--simulate", target, "-o", "learned.mzn")
    tacit("compare", "learned.mzn", target, "n.dzn")
    assert "solve maximize x;" in tacit.read("learned.mzn")


def test_check_names_rules_and_cells(tacit):
    model = tacit.write("model.mzn", ROTA_RULE)
    tacit.write("solved.csv", tacit("solve", model, "--csv", "-n", 3).stdout)
    assert tacit("check", model, "solved.csv").stdout.count("breaks no rule.") == 3
    tacit.write("bad.csv", ",early,late\nMon,Anna,Ben\nTue,José,josé\nWed,Ben,Anna\n")
    report = tacit("check", model, "bad.csv", status=1).stdout
    assert "Broken by roster[Tue,early] = José, roster[Tue,late] = José\n" in report
    tacit.write("half.csv", ",early,late\nMon,Anna,Ben\nTue,José,\nWed,Ben,Anna\n")
    assert "1 cell left empty" in tacit("check", model, "half.csv").stdout


def test_compare_shows_a_solution_that_tells_models_apart(tacit):
    strict = tacit.write("strict.mzn", TARGET)
    tacit("compare", strict, tacit.write("same.mzn", TARGET.replace("a < b", "b >= a + 1")))
    loose = tacit.write("loose.mzn", TARGET.replace("constraint d != 2;", ""))
    for pair in ((strict, loose), (loose, strict)):
        report = tacit("compare", *pair, status=1).stdout
        assert "solution of loose.mzn, but not of strict.mzn" in report
        assert "Broken by d = 2" in report


def test_init_makes_a_problem_that_its_sheet_fits(tacit):
    sheet = EXAMPLES / "spreadsheets" / "ward.csv"
    tacit("init", sheet, "-o", "ward.mzn")
    assert tacit("init", sheet).stdout == tacit.read("ward.mzn")
    assert "breaks no rule." in tacit("check", "ward.mzn", sheet).stdout


def test_output_keeps_links_and_permissions(tacit):
    model, real = tacit.write("model.mzn", TARGET), tacit.folder / tacit.write("real.xml", "old")
    real.chmod(0o600)
    (tacit.folder / "link.xml").symlink_to(real)
    tacit("export", model, "--to", "xcsp3", "-o", "link.xml")
    assert "<instance" in real.read_text() and real.stat().st_mode & 0o777 == 0o600
    assert "cpmpy" in tacit("export", model, "--to", "cpmpy", "-o", "/dev/stdout").stdout


def test_a_result_that_cannot_be_written_is_a_failure(tacit):
    with open("/dev/full", "w") as full:
        assert tacit.start("solve", tacit.write("m.mzn", TARGET), stdout=full).wait() == 2


def test_read_writes_a_line_for_each_line(tacit):
    problem = tacit.write("p.mzn", PROBLEM)
    lines = "\ufeffa < b\r\n\nJos\udce9\n" + "long " * 1000 + "\nforall(i in 1..2)(z > i)\nd != 2"
    output = tacit("read", problem, "--jsonl", stdin=lines, status=2).stdout
    results = [json.loads(line) for line in output.splitlines()]
    rules = [[reading["rule"] for reading in result["readings"]] for result in results]
    assert rules == [["a < b"], [], [], [], [], ["d != 2"]]
    assert "UTF-8" in results[2]["error"] and "limit" in results[3]["error"]
    assert "looks like MiniZinc" in results[4]["remark"]


def test_read_a_sentence(tacit):
    ward = tacit.write("ward.mzn", declarations("everyday/ward"))
    assert (
        "roster[Wed, late] != Dev"
        in tacit("read", ward, "Dev cannot do the late shift on Wednesday").stdout
    )
    assert "could not read" in tacit("read", ward, "lovely weather", status=1).stdout


def test_simulate(tacit):
    result = tacit(
        "learn", tacit.write("p.mzn", PROBLEM), "--simulate", tacit.write("t.mzn", TARGET)
    )
    assert User(tacit).solutions(result.stdout) == SOLUTIONS and "Result: proved" in result.stderr


@pytest.mark.parametrize(
    ("example", "count"), [("paper/kakuro93", 93), ("paper/sudoku4", 288), ("everyday/wedding", 84)]
)
def test_minizinc_counts_the_solutions_of_a_learned_model(tacit, example, count):
    problem = tacit.write("problem.mzn", declarations(example))
    tacit("learn", problem, "--simulate", EXAMPLES / f"{example}.mzn", "-o", "model.mzn")
    assert tacit("solve", "model.mzn", "--count").stdout == f"{count}\n"
    command = ["minizinc", "--solver", "gecode", "--all-solutions", tacit.folder / "model.mzn"]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert output.count("----------\n") == count
