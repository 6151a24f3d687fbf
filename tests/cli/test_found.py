"""The list of rules found in past tables, changes of mind, and why a question is asked."""

import json
import random

import pytest
from driver import PROBLEM, Talk, User, declarations

NURSES = ["Anna", "Ben", "Chloe", "Dev", "Elif"]
DAYS = range(1, 29)
WARD = f"""enum Nurse = {{{", ".join(NURSES)}}};
set of int: Day = 1..28;
enum Shift = {{early, night, off}};
array[Nurse, Day] of var Shift: roster;
"""
NO_NIGHTS = {"none": {"Nurse": "Anna", "Shift": "night"}}


def past_rosters(tacit):
    """One nurse a night, never Anna; but in two of the four rosters, nobody on the tenth."""
    draw = random.Random(1)
    rows = [[f'"roster[{nurse},{day}]"' for nurse in NURSES for day in DAYS]]
    for month in range(4):
        night = {day: draw.choice(NURSES[1:]) for day in DAYS if month > 1 or day != 10}
        rows.append(
            [
                "night" if night.get(day) == nurse else draw.choice(["early", "off"])
                for nurse in NURSES
                for day in DAYS
            ]
        )
    return tacit.write("past.csv", "".join(",".join(row) + "\n" for row in rows))


@pytest.fixture
def talk(tacit):
    return Talk(tacit, "--examples", past_rosters(tacit), "--session", "s.tacit", problem=WARD)


def nearly_true(talk):
    return next(item for item in talk.view("found") if item["exceptions"])


def test_each_tick_is_an_answer_and_one_undo_takes_them_back(talk):
    found = talk.view("found")
    exact = [item for item in found if not item["exceptions"]]
    assert NO_NIGHTS in [item["form"] for item in exact]
    step = talk.send({"ticks": [{"form": item["form"], "answer": "yes"} for item in exact]})
    assert step["progress"]["answers"] == step["progress"]["rules"] == len(exact)
    assert all(item not in exact for item in talk.view("found"))
    assert talk.send({"answer": "undo"})["progress"]["answers"] == 0
    assert talk.view("found") == found


def test_a_pattern_with_exceptions_becomes_a_rule_without_a_conflict(talk):
    item = nearly_true(talk)
    assert (item["exceptions"], item["cases"]) == (2, 112)
    assert [place["answer"] for place in item["where"]] == [1, 2]
    assert "roster[Ben,10]" in item["where"][0]["cells"]
    step = talk.send({"ticks": [{"form": item["form"], "answer": "yes"}]})
    assert "ask" in step and step["progress"]["given"] == 4


def test_a_pattern_becomes_a_wish(talk):
    item = nearly_true(talk)
    assert "ask" in talk.send({"ticks": [{"form": item["form"], "answer": "wish"}]})
    assert item["rule"] not in [other["rule"] for other in talk.view("found")]
    assert "solve minimize" in talk.stop()["model"]


def test_bad_ticks_change_nothing(talk):
    tick = {"form": NO_NIGHTS, "answer": "yes"}
    for ticks, cause in [
        ([], "1 to 100"),
        ([tick, {"form": NO_NIGHTS, "answer": "maybe"}], "tick 2"),
        ([tick, {"form": {"none": {"Nurse": "Zed"}}, "answer": "yes"}], "Zed"),
        ([tick, tick], "the same rule"),
    ]:
        assert cause in talk.send({"ticks": ticks})["error"]
    assert talk.view("answers")[-1]["source"] == "past.csv"


def test_a_withdrawn_rule_is_not_proposed_again(talk):
    rule = talk.step["rule"]
    talk.send({"answer": "yes"})
    talk.send({"withdraw": {"rule": rule}})
    assert rule not in [item["rule"] for item in talk.view("found")]
    while talk.step.get("ask") == "rule":
        assert talk.step["rule"] != rule
        talk.send({"answer": "no"})


def test_ticking_at_the_terminal(tacit):
    arguments = ["learn", tacit.write("ward.mzn", WARD), "--examples", past_rosters(tacit)]
    result = tacit(*arguments, stdin="tick 99\ntick all cross 1\nstop\n")
    assert "True but for 2 of 112 cases: a rule, a wish, or neither?" in result.stderr
    assert '"99" is not on the list' in result.stderr
    assert "roster[Anna, d] != night" in result.stdout


def test_keeping_a_rule_drops_every_example_against_it(tacit):
    good = tacit.write("good.csv", "a,b,c,d\n1,2,3,1\n1,3,2,1\n1,2,1,3\n2,3,1,3\n")
    arguments = ["learn", tacit.write("p.mzn", PROBLEM), "--examples", good]
    result = tacit(*arguments, stdin="tell a != 1\nyes\nkeep\nstop\n")
    assert "drop the 3 accepted examples" in result.stderr
    assert "Result: stopped" in result.stderr and "a != 1" in result.stdout


def test_trace_gives_each_question_its_reason(tacit):
    talk = Talk(tacit, "--trace")
    asked = talk.answer(User(tacit, explains=False))
    assert talk.process.wait() == 0
    lines = talk.process.stderr.read().decode().splitlines()
    assert [line.split(": ", 2)[2] for line in lines] == [question["why"] for question in asked]
    assert len({question["why"] for question in asked}) > 2


def test_a_large_example_says_where_to_look(tacit):
    talk = Talk(tacit, problem=declarations("month/ward"))
    step = next(s for s in (talk.send({"answer": "yes"}) for _ in range(4)) if "focus" in s)
    assert 1 <= len(step["focus"]) <= 4
    assert all(place["label"] in json.dumps(step["values"]) for place in step["focus"])
