"""Wishes, repair, clashes and comparisons, as a user of the command meets them."""

import csv
import json
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
WEEK = """enum Nurse = {Anna, Ben, Chloe, Dev};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Shift = {day, night, off};
array[Shift] of int: hours = [8, 10, 0];
array[Nurse, Day] of var Shift: roster;
constraint forall(d in Day)(count(n in Nurse)(roster[n, d] = day) = 1);
constraint forall(d in Day)(count(n in Nurse)(roster[n, d] = night) = 1);
"""
FAIR = '%@ wish {"measure": {"count": {"Shift": "night"}}, "even": "Nurse", "wish": "high"}\n'
NO_NIGHTS = '%@ wish {"none": {"Nurse": "Anna", "Shift": "night"}, "wish": "low"}\n'
OLD = """Nurse,Mon,Tue,Wed,Thu,Fri,Sat,Sun
Anna,night,night,night,off,off,day,day
Ben,day,day,off,night,night,off,off
Chloe,off,off,day,day,off,night,night
Dev,off,off,off,off,day,off,off
"""
# No proof is in reach, so only a limit ends the search.
HARD = """array[1..40] of var 1..8: seat;
constraint forall(t in 1..8)(count(g in 1..40)(seat[g] = t) = 5);
solve maximize sum(a, b in 1..40 where a < b)((a * a + 7 * b) mod 11 * (seat[a] = seat[b]));
"""


def rows(text):
    return {row[0]: row[1:] for row in csv.reader(text.splitlines()[1:])}


def test_wishes_are_weighed_and_reported(tacit):
    model = tacit.write("week.mzn", WEEK + FAIR + NO_NIGHTS)
    result = tacit("solve", model, "--csv")
    nights = {name: row.count("night") for name, row in rows(result.stdout).items()}
    assert nights == {"Anna": 1, "Ben": 2, "Chloe": 2, "Dev": 2}
    assert "The objective is 1, which is optimal" in result.stderr
    assert "Not for Anna\n" in result.stderr
    assert tacit("solve", model, "--csv").stdout == result.stdout
    checked = tacit("check", model, tacit.write("old.csv", OLD)).stdout
    assert "Its objective is 53." in checked and "Not for Anna, Dev\n" in checked
    lines = [line.split() for line in checked.splitlines()]
    assert ["Totals", "day", "night", "off", "hours", "weekends"] in lines
    assert ["Anna", "2", "3", "2", "46", "1"] in lines


def test_objectives(tacit):
    model = "var 0..5: x; var 0..3: y;\nconstraint x + y <= 6;\n"
    best = tacit("solve", tacit.write("a.mzn", model + "solve maximize x * y;"), "-n", 13).stdout
    values = [int(line.split()[3].strip(",;")) for line in best.splitlines() if "objective" in line]
    assert values == sorted(values, reverse=True) and values[:2] == [9, 8] and len(values) == 13
    assert best.count("optimal") == 1
    undefined = tacit(
        "solve", tacit.write("b.mzn", model + "solve minimize 7 div y - 9 * y + y * 9;")
    )
    assert "y = 3" in undefined.stdout
    unread = tacit("solve", tacit.write("c.mzn", model + "solve minimize pow(x, y);"))
    assert "ignored: c.mzn:3:16" in unread.stderr and "optimal" not in unread.stdout


def test_a_limit_or_ctrl_c_gives_the_best_so_far(tacit):
    model = tacit.write("hard.mzn", HARD)
    assert "a better one may exist" in tacit("solve", model, "--seconds", 0.5).stdout
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    process = tacit.start("solve", model, "--seconds", 1000, **pipes)
    assert process.stderr.readline().startswith("Best so far")
    process.send_signal(signal.SIGINT)
    assert "a better one may exist" in process.communicate(timeout=60)[0]
    assert process.returncode == 0


def test_repair_keeps_the_past_and_forgives_it(tacit):
    limit = "constraint forall(n in Nurse)(count(d in Day)(roster[n, d] = night) <= 2);\n"
    model, old = tacit.write("week.mzn", WEEK + limit), tacit.write("old.csv", OLD)
    sick = ("solve", model, "--near", old, "--given", "roster[Ben, Fri] = off")
    result = tacit(*sick, "--from", "Thu", "-n", 2)
    first, second = result.stdout.split("Repair 2")
    assert "3 changes, proved" not in first and "2 changes, proved to be the fewest" in first
    assert "Ben, Fri: from night to off" in first and "Ben, Fri: from night to off" in second
    assert "Mon:" not in result.stdout and first.count(" Fri: ") == 2
    mended = rows(tacit(*sick, "--csv").stdout)
    assert all(row.count("night") <= 2 for row in mended.values())
    assert "no table has a day" in tacit(*sick, "--from", "Someday", status=2).stderr


def test_why_not(tacit):
    away = "constraint roster[Dev, Mon] = off;\n"
    asked = ("solve", tacit.write("week.mzn", WEEK + away + NO_NIGHTS), "--near")
    asked += (tacit.write("old.csv", OLD), "--why-not")
    prevented = tacit(*asked, "roster[Dev, Mon] != off", status=1).stderr
    assert "roster[Dev, Mon] = off" in prevented and "count(" not in prevented
    assert "goes from 3 to 4" in tacit(*asked, "roster[Anna, Fri] = night").stdout


def test_a_sick_call_in_a_hospital(tacit):
    model = EXAMPLES / "large" / "hospital.mzn"
    old = tacit("solve", model, "--csv").stdout
    nurse = next(name for name, row in rows(old).items() if row[11] == "night")
    sick = ("--given", f"plan[{nurse}, 12] = off", "--from", 12, "--csv")
    result = tacit("solve", model, "--near", tacit.write("old.csv", old), *sick)
    assert "proved to be the fewest" in result.stderr
    assert all(row[:11] == rows(old)[name][:11] for name, row in rows(result.stdout).items())
    tacit("check", model, tacit.write("new.csv", result.stdout))


def test_a_count_that_clashes(tacit):
    text = """set of int: Nurse = 1..12; set of int: Day = 1..28; enum Shift = {day, night, off};
    array[Nurse, Day] of var Shift: roster;
    constraint forall(d in Day)(count(n in Nurse)(roster[n, d] = day) >= 3);
    constraint forall(d in Day)(count(n in Nurse)(roster[n, d] = night) = 1);
    constraint forall(n in Nurse)(count(d in Day)(roster[n, d] = night) <= 2);
    constraint roster[1, 1] = day; constraint roster[1, 1] = off;"""
    said = tacit("solve", tacit.write("two.mzn", text), status=1).stderr
    assert 'need 28 of "night", and the limits allow 24' in said and ">= 3" not in said
    assert "Apart from that" in said and "roster[1, 1] = off" in said
    model = tacit.write("one.mzn", text.rsplit("\n", 1)[0])
    result = tacit("solve", model, "--least-broken", "--csv", "--seconds", 3, status=1)
    assert result.stderr.count("1 open on night") == 4
    assert [row.count("night") for row in rows(result.stdout).values()] == [2] * 12


def test_open_shifts_where_cells_hold_people(tacit):
    text = """enum Nurse = {Anna, Ben}; enum Day = {Mon, Tue, Wed, Thu, Fri};
    array[Day] of var Nurse: rota;
    constraint forall(n in Nurse)(count(d in Day)(rota[d] = n) <= 2);"""
    result = tacit("solve", tacit.write("rota.mzn", text), "--least-broken", status=1)
    assert result.stdout.count(": 1 open") == 1 and "Broken by" not in result.stdout


@pytest.mark.skipif(not shutil.which("minizinc"), reason="needs MiniZinc")
def test_another_solver(tacit):
    model = tacit.write("week.mzn", WEEK + NO_NIGHTS + "constraint roster[Anna, Tue] = night;")
    result = tacit("solve", model, "--solver", "gecode", "--given", "roster[Ben, Tue] = day")
    assert "The objective is 1, which is optimal" in result.stdout
    assert "nosuch" in tacit("solve", model, "--solver", "nosuch", status=2).stderr


@pytest.mark.parametrize(
    "flags", ["--seconds 0", "--seconds nan", "--from Mon", "--count --near a", "--solver a -n 2"]
)
def test_flags_that_do_not_go_together(tacit, flags):
    result = tacit("solve", tacit.write("week.mzn", WEEK), *flags.split(), status=2)
    assert flags.split()[0] in result.stderr


def test_comparisons_find_the_weights(tacit):
    wishes = "".join(
        f'%@ wish {{"none": {{"Nurse": "{name}", "Shift": "night"}}}}\n'
        for name in ("Anna", "Ben", "Chloe", "Dev")
    )
    hidden = [20, 9, 1, 4]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    process = tacit.start("prefer", tacit.write("week.mzn", WEEK + wishes), "--jsonl", **pipes)
    while "ask" in (line := json.loads(process.stdout.readline())):
        assert all(len(set(difference["amounts"])) == 2 for difference in line["differences"])
        costs = [sum(w * a for w, a in zip(hidden, t, strict=True)) for t in line["amounts"]]
        print(json.dumps({"answer": "12"[costs[1] < costs[0]]}), file=process.stdin, flush=True)
    best = tacit("solve", tacit.write("weighed.mzn", line["model"]), "--csv").stdout
    assert rows(best)["Chloe"] == ["night"] * 7


def test_where_possible(tacit):
    problem = tacit.write("week.mzn", WEEK)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    process = tacit.start("learn", problem, "--jsonl", **pipes)

    def say(**line):
        print(json.dumps(line), file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())

    assert json.loads(process.stdout.readline())["ask"] == "example"
    assert "error" in say(answer="wish")
    asked = say(tell="forall(d in Day)(roster[Anna, d] != night)")
    assert "error" in say(answer="wish", wish="huge")
    assert say(answer="where possible").get("rule") != asked["rule"]
    assert say(answer="undo")["rule"] == asked["rule"]
    say(answer="wish", wish="high")
    model = say(answer="stop")["model"]
    assert model.count("\nconstraint") == 2 and "solve minimize\n    25 * " in model
    typed = "tell roster[Ben, Mon] = off\nwhere possible, weight 7\nstop\n"
    assert "solve minimize\n    7 * " in tacit("learn", problem, stdin=typed).stdout
