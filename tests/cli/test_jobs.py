"""Jobs from a list to a checked result. The checks here read only the lists and the views."""

import csv
import io
import re
from collections import Counter, defaultdict
from itertools import groupby, permutations
from pathlib import Path
from xml.etree import ElementTree

import pytest

JOBS = Path(__file__).resolve().parents[2] / "examples" / "jobs"


def first_list(path):
    return list(csv.DictReader(io.StringIO(path.read_text().split("\n\n")[0])))


def view(text):
    return list(csv.DictReader(text.splitlines()[1:]))


def solve(tacit, source, *options, by=()):
    tacit("init", source, "-o", "m.mzn", *options)
    return view(tacit("solve", "m.mzn", "--csv", "-o", "m.xlsx", *by).stdout)


def reads_back(tacit, name="m.xlsx"):
    assert tacit("check", "m.mzn", name).stdout.startswith(f"{name} breaks no rule.")


def test_a_school(tacit):
    lines = solve(tacit, JOBS / "school.csv", by=("--by", "teacher"))
    reads_back(tacit)
    taught = defaultdict(Counter)
    for line in lines:
        for day in ("Mon", "Tue", "Wed", "Thu", "Fri"):
            assert ";" not in line[day]
            if line[day]:
                classes, subject = line[day].split(", ")[:2]
                for name in classes.split(" + "):
                    taught[name, subject, line["Teacher"]][day] += 1
    for lesson in first_list(JOBS / "school.csv"):
        lengths = (lesson["Lengths"] or "+".join("1" * int(lesson["How many"]))).split("+")
        for name in lesson["Class"].split("+"):
            name += "/1" if name[0] == "1" and "/" not in name else ""
            for teacher in lesson["Teacher"].split("+"):
                days = taught[name, lesson["Subject"], teacher]
                assert sorted(days.values()) == sorted(map(int, lengths))
    assert not any(line["Thu"] for line in lines if line["Teacher"] == "Dr Relic")


def test_a_wedding(tacit):
    lines = solve(tacit, JOBS / "wedding.csv")
    reads_back(tacit)
    assert len({(line["Table"], line["Chair"]) for line in lines}) == 150
    table = {line["Guest"]: line["Table"] for line in lines}
    for guest in first_list(JOBS / "wedding.csv"):
        for other in filter(None, (guest["Partner"], guest["Next to"])):
            assert table[other] == table[guest["Guest"]]
        assert table.get(guest["Avoid"]) != table[guest["Guest"]]


def test_a_league(tacit):
    lines = solve(tacit, JOBS / "league.csv")
    reads_back(tacit)
    teams = [team["Team"] for team in first_list(JOBS / "league.csv")]
    assert sorted((m["Home"], m["Away"]) for m in lines) == sorted(permutations(teams, 2))
    assert len({(m["Round"], m["Ground"]) for m in lines}) == len(lines)
    for team in teams:
        at_home = [m["Home"] == team for m in lines if team in (m["Home"], m["Away"])]
        assert max(len(list(run)) for _, run in groupby(at_home)) <= 2


@pytest.mark.parametrize(
    ("job", "options"),
    [
        ("school", ["--set", "periods=4", "--tick", "spread,teacher-waits"]),
        ("seating", ["--set", "courses=starter,main", "--untick", "move"]),
        ("league", ["--set", "meetings=1"]),
        ("league", []),
    ],
)
def test_each_sample_is_recognised_and_its_views_agree(tacit, job, options):
    tacit.write("list.csv", tacit("init", "--job", job).stdout)
    assert solve(tacit, "list.csv", *options)
    reads_back(tacit)


def test_a_rotating_pattern_wraps(tacit):
    tacit("init", JOBS / "roster.csv", "-o", "m.mzn", "--tick", "rotate", "--untick", "fair")
    rows = [row[1:] for row in csv.reader(tacit("solve", "m.mzn", "--csv").stdout.splitlines())][1:]
    assert all(row[7:] == rows[(p + 1) % 10][:-7] for p, row in enumerate(rows))
    tacit("solve", "m.mzn", "--by", "shift", "-o", "shifts.csv")
    reads_back(tacit, "shifts.csv")


def test_a_change_by_hand_is_checked(tacit):
    tacit.write("list.csv", tacit("init", "--job", "school").stdout)
    tacit("init", "list.csv", "-o", "m.mzn", "--set", "periods=4")
    text = tacit("solve", "m.mzn", "--csv", "--by", "room").stdout
    tacit.write("moved.csv", re.sub("^Gym", "Lab 1", text, flags=re.M))
    assert "breaks" in tacit("check", "m.mzn", "moved.csv", status=1).stdout
    tacit.write("wrong.csv", text.replace("Dr Beaker", "Ms Abacus"))
    assert "wrong teacher" in tacit("check", "m.mzn", "wrong.csv", status=2).stderr


def test_the_plan_keeps_names_as_text(tacit):
    tacit.write("g.csv", "Guest,Partner\n<b>Al,O'Pea\nO'Pea,\n")
    tacit("init", "g.csv", "-o", "m.mzn")
    tacit("solve", "m.mzn", "-o", "plan.svg")
    assert {"<b>Al", "O'Pea"} <= {
        e.text for e in ElementTree.parse(tacit.folder / "plan.svg").iter()
    }


def test_a_fault_names_its_cell(tacit):
    tacit.write("g.csv", "Guest,Avoid\nAl,Bo\nCy,\n")
    assert "g.csv, B2: there is no guest 'Bo'" in tacit("init", "g.csv", status=2).stderr
