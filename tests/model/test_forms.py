"""Random forms on random small schemas, against a naive evaluation of the form itself."""

import csv
import datetime
import io
import json
import re
import shutil
import subprocess
from itertools import product
from pathlib import Path
from random import Random

import jsonschema
import pytest
from naive import WEEKDAYS, Judge, Ward

ROOT = Path(__file__).resolve().parents[2]
JSON_SCHEMA = jsonschema.Draft202012Validator(
    json.loads((ROOT / "docs" / "form.schema.json").read_text())
)
NURSES, SHIFTS = ["Ann", "Bob", "Cy"], ["early", "late", "night"]
CLOCK = {"early": (6, 14), "late": (14, 22), "night": (22, 32), "off": (0, 0)}
WEEK, WEEKEND = {"period": "week"}, {"period": "weekend"}
MONDAY = datetime.date(2027, 2, 1)


def random_ward(random):
    kind = random.choice(["dates", "dates", "dates with gaps", "numbers", "names"])
    start = random.randrange(7) if kind == "dates" else 0
    open_days = {0, 2, 3, 5} if kind == "dates with gaps" else set(range(7))
    ring = kind in ("numbers", "names") and random.random() < 0.4
    count = 7 if kind == "names" else 14 if ring else random.randrange(9, 19)
    numbers = [n for n in range(start, start + count) if n % 7 in open_days]
    days = {
        "numbers": [n + 1 for n in numbers],
        "names": WEEKDAYS,
    }.get(kind, [str(MONDAY + datetime.timedelta(n)) for n in numbers])
    axis = random.random() < 0.5
    shifts = SHIFTS if axis else [*SHIFTS, "off"]
    facts = {
        "band": ("Nurse", {n: random.choice([5, 6, 7]) for n in NURSES}),
        "hours": ("Shift", {s: CLOCK[s][1] - CLOCK[s][0] for s in shifts}),
    }
    members = {"Nurse": NURSES, "Day": days, "Shift": shifts}
    groups = {"Senior": random.sample(NURSES, 2)}
    return Ward(members, numbers, open_days, facts, groups, CLOCK, ring, kind == "names", axis)


def problem_of(ward, table, stated):
    """With `stated`, the facts and groups are corrections and not declarations."""
    days, shifts = ward.members["Day"], ward.members["Shift"]
    labels = ", ".join(f"'{day}'" for day in days)
    lines = [
        f"enum Nurse = {{{', '.join(NURSES)}}};",
        f"set of int: Day = 1..{len(days)};" if days[0] == 1 else f"enum Day = {{{labels}}};",
        f"enum Shift = {{{', '.join(shifts)}}};",
        f"{table}: roster;",
    ]
    clock = {s: f"{CLOCK[s][0]}:00-{CLOCK[s][1] % 24}:00" for s in SHIFTS}
    schema = {"dimensions": {"Day": {"ring": ward.ring}, "Shift": {"clock": clock}}}
    if stated:
        schema["facts"] = {"band": {"of": "Nurse", "values": ward.facts["band"][1]}}
        schema["groups"] = {"Senior": {"of": "Nurse", "members": ward.groups["Senior"]}}
    else:
        for name, (key, values) in ward.facts.items():
            lines.append(f"array[{key}] of int: {name} = {list(values.values())};")
        lines.append(f"set of Nurse: Senior = {{{', '.join(ward.groups['Senior'])}}};")
    return "\n".join([*lines, f"%@ schema {json.dumps(schema)}", ""])


def random_table(ward, table, random):
    """The cells' values, and the assignments that they make."""
    days, busy = ward.members["Day"], random.choice([0.05, 0.3, 0.6, 0.95])
    if table.endswith("var Shift"):
        cells = {
            (n, d): random.choice(SHIFTS) if random.random() < busy else "off"
            for n, d in product(NURSES, days)
        }
        return cells, [(n, d, s) for (n, d), s in cells.items()]
    if table.endswith("var Nurse"):
        weights = [random.random() ** 2 for _ in NURSES]
        cells = {key: random.choices(NURSES, weights)[0] for key in product(days, SHIFTS)}
        return cells, [(n, d, s) for (d, s), n in cells.items()]
    works = {key: random.random() < busy / 2 for key in product(NURSES, days, SHIFTS)}
    return {k: str(v).lower() for k, v in works.items()}, [k for k, v in works.items() if v]


class Forms:
    """`taken` has the dimensions that a grouping has reached, which picks leave alone."""

    def __init__(self, ward, random):
        self.ward, self.random = ward, random

    def one_of(self, *makers):
        return self.random.choice(makers)()

    def pick(self, name):
        random, members = self.random, self.ward.members.get(name)
        if name == "band":
            return random.choice([6, {"from": 6}, {"to": 6}, {"not": 5}])
        plain = [random.choice(members), random.sample(members, 2), {"not": members[1]}]
        own = {
            "Nurse": [{"group": "Senior"}, {"not": {"group": "Senior"}}],
            "Shift": [{"working": True, "not": "late"}, "night"],
            "Day": [
                {"weekday": random.sample(WEEKDAYS, 2)},
                {"weekend": random.random() < 0.5},
                {"from": members[1], "to": members[-2]},
                {"position": random.choice([2, -1])},
            ],
        }
        return random.choice(plain + own[name])

    def selection(self, taken):
        names = [n for n in ("Nurse", "Day", "Shift", "band") if n not in taken]
        names = [n for n in names if self.random.random() < 0.3]
        if "Nurse" in taken or "Nurse" in names:
            names = [n for n in names if n != "band"]
        selection = {name: self.pick(name) for name in names}
        if "day" in taken and self.random.random() < 0.3:
            selection["Day"] = {"after": self.random.choice([1, 2])}
        if "pair" in taken and self.random.random() < 0.5:
            selection["Nurse"] = {"other": True}
        return selection

    def total(self, taken):
        selection = self.selection(taken)
        kinds = [{"count": selection}, {"sum": "hours", "select": selection}]
        if not {"Day", "stretch"} & (taken | set(selection)):
            of = self.random.choice(["Day", WEEKEND, WEEK])
            where = {"none": self.selection(taken | {"Day", *selection} - {"pair"})}
            kinds += [{"count": selection, "of": of}, {"count": {}, "of": of, "where": where}]
        if "Nurse" not in taken:
            kinds.append({"count": selection, "of": "Nurse"})
        return self.random.choice(kinds)

    def limits(self, scale):
        keys = ["at_least", "at_most", "exactly", "more_than", "less_than", "other_than"]
        count = self.random.choice([1, 1, 1, 2])
        return {key: scale * self.random.randrange(4) for key in self.random.sample(keys, count)}

    def comparison(self, taken):
        measure = self.total(taken)
        if "stretch" not in taken and self.random.random() < 0.3:
            other = self.total(taken)
            if "Day" not in taken and self.random.random() < 0.4:
                other = {self.random.choice(["first", "last"]): self.selection(taken)}
            measure = {self.random.choice(["plus", "minus", "distance", "most"]): [measure, other]}
        if "Nurse" in taken and self.random.random() < 0.15:
            return {"measure": measure, "at_most": {"value": "band"}}
        return {"measure": measure, **self.limits(8 if "sum" in measure else 1)}

    def in_a_row(self, taken):
        random, inner = self.random, taken | {"Day"}
        along = {} if "stretch" in taken or random.random() < 0.7 else {"along": WEEKEND}
        if self.ward.ring and along:
            along = {}
        limit = random.choice([{"at_least": 2}, {"at_least": 3}, {"at_most": 1}, {"at_most": 3}])
        steps = [self.leaf(inner) for _ in range(3)]
        to = random.choice([{}, {"to": self.selection(inner)}])
        kinds = [
            {"measure": {"run": self.selection(inner), **along}, **limit},
            {"measure": {"run": {}, "where": steps[0], "closed": True, **along}, **limit},
            {"measure": {"gap": self.selection(inner), **to, **along}, **limit},
            {"never": steps[:2], **along},
            {"after": steps[:2], "then": steps[2:], **along},
            {"after": steps[:1], "then": steps[1:], **along},
        ]
        if "Nurse" in taken and not {"stretch", "Shift", "pair"} & taken and not self.ward.ring:
            shifts = [{}, {"Shift": "night"}, {"Shift": ["early", "late"]}]
            rest = {"gap": random.choice(shifts), "to": random.choice(shifts), "in": "hours"}
            key = random.choice(["at_least", "at_most"])
            kinds += [{"measure": rest, key: random.choice([9, 16, 24, 48])}] * 2
        return random.choice(kinds)

    def across_nurses(self, taken):
        share = self.total(taken | {"Nurse"})
        kinds = [
            {"measure": share, "even": "Nurse"},
            {"measure": share, "even": "Nurse", "by": "band"},
        ]
        if "stretch" not in taken:
            kinds += [{key: share, "across": ["Nurse"]} for key in ("same", "different", "rising")]
        return self.random.choice(kinds)

    def leaf(self, taken):
        return {self.random.choice(["some", "none"]): self.selection(taken)}

    def logic(self, taken):
        a, b = (self.verb(taken, False) for _ in range(2))
        kinds = [{"if": a, "then": b}, {"and": [a, b]}, {"or": [a, b]}, {"iff": [a, b]}, {"not": a}]
        return self.random.choice(kinds)

    def verb(self, taken, deep):
        makers = [self.leaf, self.comparison, self.comparison]
        makers += [self.in_a_row] * 3 * (not {"Day", "broken"} & taken)
        makers += [self.across_nurses] * ("Nurse" not in taken)
        makers += [self.logic] * 2 * deep
        return self.random.choice(makers)(taken)

    def rule(self):
        random, each, taken = self.random, [], set()
        who = random.choice([None, "Nurse", "Nurse", {"pair": "Nurse", "ordered": True}])
        stretches = [WEEK, WEEKEND, {"window": 3, "of": "Day"}, {"block": 4, "of": "Day"}]
        stretches += [{"window": 2, "of": random.choice([WEEK, WEEKEND])}] * (not self.ward.ring)
        when = random.choice([None, None, None, "Day", "Day", *stretches[: random.choice([2, 5])]])
        what = random.choice([None, None, None, "Shift"])
        for grouping, marks in (
            (who, {"Nurse"} if who == "Nurse" else {"Nurse", "pair"}),
            (when, {"Day", "day"} if when == "Day" else {"stretch"}),
            (what, {"Shift"}),
        ):
            if grouping:
                each.append(grouping)
                taken |= marks
        if "window" in (when or {}) and (self.ward.ring or when["of"] == WEEKEND):
            taken.add("broken")  # its days do not stand in a row
        rule = {"each": each} if each else {}
        if who == "Nurse" and random.random() < 0.3:
            name = random.choice(["Nurse", "band"])
            rule["select"] = {name: self.pick(name)}
        return {**rule, **self.verb(taken, True)}


def read_forms(tacit, forms):
    lines = "".join(json.dumps(form) + "\n" for form in forms)
    replies = tacit("read", "problem.mzn", "--jsonl", stdin=lines).stdout.splitlines()
    for form, reply in zip(forms, map(json.loads, replies), strict=True):
        assert reply["readings"], (form, reply)
        yield reply["readings"][0]


def verdicts(tacit, problem, readings, tables):
    """For each rule, whether each table keeps it."""
    rules = (f"constraint {i} = {i} /\\ ({r['rule']});\n" for i, r in enumerate(readings, 1000))
    text = io.StringIO()
    names = [f"roster[{','.join(map(str, key))}]" for key in tables[0]]
    csv.writer(text).writerows([names, *(cells.values() for cells in tables)])
    tacit.write("model.mzn", problem + "".join(rules))
    tacit.write("tables.csv", text.getvalue())
    report = tacit("check", "model.mzn", "tables.csv", status=1).stdout
    parts = re.split(r"(?m)^Example \d+", report)[1:]
    assert len(parts) == len(tables)
    broken = [set(re.findall(r"(\d{4}) = \1 /", part)) for part in parts]
    return [tuple(str(1000 + i) not in rules for rules in broken) for i in range(len(readings))]


def random_case(tacit, seed, count):
    random = Random(seed)
    ward = random_ward(random)
    by_axis = ["array[Day, Shift] of var Nurse", "array[Nurse, Day, Shift] of var bool"]
    table = random.choice(by_axis) if ward.shifts_are_axis else "array[Nurse, Day] of var Shift"
    problem = problem_of(ward, table, stated=random.random() < 0.3)
    tacit.write("problem.mzn", problem)
    forms = [Forms(ward, random).rule() for _ in range(count)]
    return ward, problem, forms, [random_table(ward, table, random) for _ in range(12)]


@pytest.mark.parametrize("seed", range(6))
def test_a_form_means_what_it_says(tacit, seed):
    ward, problem, forms, tables = random_case(tacit, seed, 50)
    readings = list(read_forms(tacit, forms))
    kept = verdicts(tacit, problem, readings, [cells for cells, _ in tables])
    meanings = {}
    for form, reading, found in zip(forms, readings, kept, strict=True):
        assert reading["form"] == form
        expected = tuple(Judge(ward, assignments).holds(form) for _, assignments in tables)
        assert found == expected, json.dumps([form, reading["rule"], problem])
        assert meanings.setdefault(reading["text"], found) == found, reading["text"]
    JSON_SCHEMA.validate({"and": forms[:5]})
    assert sum(len(set(found)) > 1 for found in kept) > len(forms) / 20


@pytest.mark.skipif(not shutil.which("minizinc"), reason="needs MiniZinc")
@pytest.mark.parametrize("seed", range(4))
def test_minizinc_takes_what_forms_expand_to(tacit, seed):
    _, problem, forms, _ = random_case(tacit, seed, 30)
    wishes = "".join(f"%@ wish {json.dumps({**form, 'wish': 2})}\n" for form in forms[15:])
    rules = "".join(f"constraint {r['rule']};\n" for r in read_forms(tacit, forms[:15]))
    tacit.write("model.mzn", problem + rules + wishes)
    tacit.write("written.mzn", tacit("export", "model.mzn", "--to", "minizinc").stdout)
    assert "solve minimize" in tacit.read("written.mzn")
    command = ["minizinc", "--solver", "gecode", "--instance-check-only", "written.mzn"]
    run = subprocess.run(command, cwd=tacit.folder, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_the_examples_forms_fit_the_json_schema():
    for path in (ROOT / "tests" / "model" / "forms").iterdir():
        for line in path.read_text(encoding="utf-8").splitlines():
            JSON_SCHEMA.validate(json.loads(line))
    assert not JSON_SCHEMA.is_valid({"none": {}, "at_most": 2})
