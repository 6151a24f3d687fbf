"""Rule forms and wishes on their way through the protocol, the journal and the model file."""

import json
from pathlib import Path

from driver import EXAMPLES, declarations

FORMS = Path(__file__).resolve().parents[1] / "model" / "forms"
NO_NIGHTS = {"none": {"Nurse": "Ben", "Shift": "night"}}
FEW_NIGHTS = {"each": ["Nurse"], "measure": {"count": {"Shift": "night"}}, "at_most": 1}


def converse(tacit, *lines, status=0):
    stdin = "".join(json.dumps(line) + "\n" for line in lines)
    run = tacit("learn", "ward.mzn", "--jsonl", "--session", "s.tacit", stdin=stdin, status=status)
    return [json.loads(line) for line in run.stdout.splitlines()]


def rules_of(messages):
    return next(m["rules"] for m in reversed(messages) if isinstance(m.get("rules"), list))


def test_a_month_told_as_forms_is_the_month(tacit):
    tacit.write("ward.mzn", declarations("month/ward"))
    forms = list(map(json.loads, (FORMS / "month-ward.jsonl").read_text().splitlines()))
    model = converse(tacit, *({"tell": form} for form in forms))[-1]["model"]
    assert "mod 7" not in "".join(line for line in model.splitlines() if line.startswith("% "))
    assert model.count("%@ rule") == len(forms)
    tacit("compare", tacit.write("model.mzn", model), EXAMPLES / "month" / "ward.mzn")
    tacit("check", "model.mzn", tacit.write("r.csv", tacit("solve", "model.mzn", "--csv").stdout))


def test_forms_and_wishes_survive_the_journal_and_the_file(tacit):
    tacit.write("ward.mzn", declarations("everyday/ward"))
    wish = {**FEW_NIGHTS, "wish": "high"}
    converse(tacit, {"tell": NO_NIGHTS}, {"tell": wish})
    messages = converse(tacit, {"view": "rules"})
    assert [(r["form"], r.get("wish")) for r in rules_of(messages)] == [
        (NO_NIGHTS, None),
        (wish, True),
    ]
    # Seven nights cannot go to five nurses one each, but a wish is no conflict.
    assert messages[-1]["done"] == "stopped"
    assert "solve minimize" in messages[-1]["model"]

    (tacit.folder / "s.tacit").unlink()
    tacit.write("ward.mzn", messages[-1]["model"])
    again = converse(tacit, {"view": "rules"})
    assert [r["form"] for r in rules_of(again)] == [NO_NIGHTS, wish]
    assert again[-1]["model"].strip() == messages[-1]["model"].strip()


def test_a_changed_constraint_outranks_its_form(tacit):
    note = f"%@ rule {json.dumps(NO_NIGHTS)}\n"
    tacit.write(
        "ward.mzn", declarations("everyday/ward") + note + "constraint roster[Mon, late] = Ben;"
    )
    (rule,) = rules_of(converse(tacit, {"view": "rules"}))
    assert rule["form"] == {"minizinc": "roster[Mon, late] = Ben"}


def test_a_bad_form_names_its_fault(tacit):
    tacit.write("ward.mzn", declarations("everyday/ward"))
    faults = {
        'there is no nurse "Zoe"': {"none": {"Nurse": "Zoe"}},
        'no axis, table or fact "Ward"': {"each": ["Ward"], "some": {}},
        'cannot have "at_most"': {"none": {}, "at_most": 2},
        "needs a comparison": {"measure": {"count": {}}},
        "needs one day": {"measure": {"value": "roster"}, "exactly": "Ben"},
        '"wish" must be': {**NO_NIGHTS, "wish": 0},
        "needs the times": {"measure": {"gap": {}, "in": "hours"}, "at_least": 11},
    }
    errors = [
        m["error"] for m in converse(tacit, *({"tell": f} for f in faults.values())) if "error" in m
    ]
    assert [cause for cause, error in zip(faults, errors, strict=True) if cause not in error] == []


def test_the_layout_has_the_schema_and_its_corrections(tacit):
    correction = {"dimensions": {"Shift": {"names": {"night": ["N"]}, "leave": ["late"]}}}
    tacit.write("ward.mzn", declarations("month/ward") + f"%@ schema {json.dumps(correction)}\n")
    schema = converse(tacit, {"view": "layout"})[1]["schema"]
    found = {dimension["name"]: dimension for dimension in schema["dimensions"]}
    assert [found[name]["role"] for name in ("Nurse", "Day", "Shift")] == [
        "people",
        "time",
        "plain",
    ]
    assert not found["Nurse"]["ordered"]
    assert found["Day"]["weeks"] == [0, 7, 14, 21]
    assert (found["Shift"]["rest"], found["Shift"]["working"]) == ("off", ["early", "night"])
    assert found["Shift"]["names"] == {"night": ["N"]}
    assert (found["band"]["of"], schema["hours"]) == (["Nurse"], "hours")


def test_a_bad_correction_names_its_line(tacit):
    text = 'var 1..2: a;\n%@ schema {"dimensions": {"Day": {"ring": true}}}\n'
    assert (
        'bad.mzn:2:1: schema: there is no dimension "Day"'
        in tacit("solve", tacit.write("bad.mzn", text), status=2).stderr
    )


def test_a_files_rules_can_be_replaced_withdrawn_and_restored(tacit):
    tacit.write("ward.mzn", declarations("everyday/ward") + "constraint roster[Mon, late] = Ben;")
    wishes = [{**FEW_NIGHTS, "wish": "high"}, {"none": {"Nurse": "Dev"}, "wish": 2}]
    model = converse(tacit, *({"tell": form} for form in [NO_NIGHTS, *wishes]))[-1]["model"]
    (tacit.folder / "s.tacit").unlink()
    tacit.write("ward.mzn", model)

    softer = {**NO_NIGHTS, "wish": "low"}
    assert "remove it there" in converse(tacit, {"withdraw": {"form": NO_NIGHTS}})[1]["error"]
    messages = converse(
        tacit,
        {"tell": softer, "replaces": {"form": NO_NIGHTS}},
        {"withdraw": {"form": wishes[0], "file": True}},
        {"withdraw": {"rule": "roster[Mon, late] = Ben", "file": True}},
        {"view": "rules"},
    )
    assert [rule["form"] for rule in rules_of(messages)] == [wishes[1], softer]
    changed = messages[-1]["model"]
    assert (changed.count("%@ wish"), changed.count("constraint"), "25 *" in changed) == (
        2,
        0,
        False,
    )

    undone = converse(tacit, *[{"answer": "undo"}] * 3)
    assert undone[-1]["model"].strip() == model.strip()


def test_a_stored_session_with_forms_opens(tacit):
    sample = Path(__file__).with_name("format-1-forms.tacit")
    (tacit.folder / "s.tacit").write_bytes(sample.read_bytes())
    run = tacit("learn", "--jsonl", "--session", "s.tacit", stdin='{"view": "rules"}\n')
    messages = list(map(json.loads, run.stdout.splitlines()))
    assert [rule["form"] for rule in rules_of(messages)] == [
        {"none": {"Nurse": {"group": "Senior"}, "Shift": "night"}},
        {**FEW_NIGHTS, "wish": "high"},
    ]
    assert '"members": ["Anna", "Ben"]' in messages[-1]["model"]
