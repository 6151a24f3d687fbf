import signal

import pytest
from driver import PROBLEM, ROTA, SOLUTIONS, Talk, User, subject

BAD_LINES = {
    b"": "not JSON",
    b"yes": "not JSON",
    b'{"answer": "yes"': "column",
    b'{"answer": "yes"} {"answer": "no"}': "not JSON",
    b'{"answer": "yes"}\0{"answer": "no"}': "not JSON",
    b'{"answer": "yes", "answer": "no"}': "duplicate",
    b'{"answer": "no", "reason": "Jos\xe9"}': "not JSON",
    b"[" * 100_000: "not JSON",
    b'["yes"]': "object",
    b"{}": "exactly one",
    b'{"answer": "yes", "tell": "a < b"}': "exactly one",
    b'{"answer": "maybe"}': '"answer" must be',
    b'{"answer": true}': '"answer" must be',
    b'{"answer": "no", "reason": 7}': '"reason" must be a string',
    b'{"answer": "no", "reason": "' + b"word " * 1000 + b'"}': "limit of 4000",
    b'{"answer": "no", "reason": "x", "rule": "a <"}': "rule:1:",
    b'{"answer": "yes", "id": "another"}': "no longer stands",
    b'{"tell": ["a < b"]}': '"tell" must be a string',
    b'{"tell": "forall(i in 1..2)(zz > i)"}': "zz",
    b'{"withdraw": 1}': '"withdraw" must be',
    b'{"withdraw": {"answer": 4294967297}}': '"withdraw" must be',
    b'{"withdraw": {"answer": 9}}': "no answer 9",
    b'{"withdraw": {"rule": "a < d"}}': "no answer led",
    b'{"examples": "a,b,c,d\\n1,2,3,9\\n", "name": "good.csv"}': "good.csv:2",
    b'{"view": "secrets"}': "must be one of",
}


@pytest.mark.parametrize("algorithm", ["auto", "llmacq", "acqnogoods", "quacq2"])
def test_learns_the_target(tacit, algorithm):
    user = User(tacit)
    ending = Talk(tacit, "--algorithm", algorithm, "-o", "model.mzn").finish(user)
    assert user.solutions(ending["model"]) == SOLUTIONS
    assert tacit.read("model.mzn") == ending["model"]


def test_same_seed_same_questions(tacit):
    runs = [Talk(tacit, "--seed", seed).answer(User(tacit)) for seed in (5, 5, 6)]
    assert runs[0] == runs[1] != runs[2]


def test_a_bad_line_changes_nothing(tacit):
    talk = Talk(tacit)
    for line, cause in BAD_LINES.items():
        assert cause in talk.send(line)["error"], line[:60]
    assert talk.view("answers") == []
    user = User(tacit)
    talk.send({**user.reply(talk.step), "id": talk.step["id"], "unknown key": 1})
    assert user.solutions(talk.finish(user)["model"]) == SOLUTIONS


def test_takes_lines_as_windows_writes_them(tacit):
    assert Talk(tacit).send(b'\xef\xbb\xbf{"answer": "stop"}\r')["done"] == "stopped"


def test_undo_asks_the_same_questions_again(tacit):
    talk, user = Talk(tacit), User(tacit)
    for question in reversed(talk.answer(user, 4)):
        assert subject(talk.send({"answer": "undo"})) == subject(question)
    first = talk.step
    again = talk.send({"answer": "undo"})
    assert subject(again) == subject(first) and "no answer to take back" in again["remark"]
    assert talk.view("answers") == talk.view("rules") == []
    assert user.solutions(talk.finish(user)["model"]) == SOLUTIONS


def test_a_skipped_question_does_not_come_back(tacit):
    talk, user = Talk(tacit), User(tacit)
    skipped = subject(talk.step)
    talk.send({"answer": "skip"})
    assert skipped not in map(subject, talk.answer(user))
    assert user.solutions(talk.step["model"]) == SOLUTIONS


def confirm(talk, rule):
    assert talk.send({"tell": rule})["rule"] == rule
    return talk.send({"answer": "yes"})


def test_a_told_rule_counts_once_it_is_confirmed(tacit):
    talk = Talk(tacit)
    assert talk.send({"tell": "a > c"})["words"] == "a > c"
    assert "no other reading" in talk.send({"answer": "no"})["remark"]
    confirm(talk, "a < b")
    assert "already" in talk.send({"tell": "a < b"})["remark"]
    assert User(tacit).solutions(talk.stop()["model"]) == User(tacit).allowed_by("a < b")


def test_telling_a_refused_rule_replaces_the_refusal(tacit):
    talk = Talk(tacit)
    talk.send({"tell": "a < b"})
    talk.send({"answer": "no"})
    confirm(talk, "a < b")
    assert [answer["answer"] for answer in talk.view("answers")] == ["yes"]


def test_tell_asks_no_rule_question_where_those_are_off(tacit):
    talk = Talk(tacit, "--questions", "examples")
    assert talk.send({"tell": "a < b"})["ask"] == "example"
    assert "constraint a < b;" in talk.stop()["model"]


def test_withdrawing_a_rule_takes_its_answers_along(tacit):
    talk, user = Talk(tacit, "--algorithm", "llmacq"), User(tacit)
    while not talk.view("rules"):
        talk.answer(user, 1)
    (rule,) = talk.view("rules")
    led = [answer for answer in talk.view("answers") if answer["number"] in rule["answers"]]
    assert [answer["answer"] for answer in led] == ["no", "yes"]
    assert (rule["basis"], rule["words"]) == ("confirmed", led[0]["words"])
    talk.send({"withdraw": {"rule": rule["rule"]}})
    assert talk.view("rules") == []
    assert not [answer for answer in talk.view("answers") if answer in led]
    talk.send({"answer": "undo"})
    assert talk.view("rules") == [rule]


def test_a_rule_of_the_file_is_listed_but_stays(tacit):
    talk = Talk(tacit, problem=PROBLEM + "constraint a < b;\n")
    assert [rule["basis"] for rule in talk.view("rules")] == ["given"]
    assert "problem.mzn" in talk.send({"withdraw": {"rule": "a < b"}})["error"]


def test_a_clash_is_minimal_and_can_be_withdrawn(tacit):
    talk, user = Talk(tacit, "--session", "s"), User(tacit)
    for rule in ("a < b", "d != 2", "b < c", "c < a"):
        confirm(talk, rule)
    assert talk.step["done"] == "conflict" and talk.process.wait() == 1
    clash = {answer["rule"]: answer["number"] for answer in talk.step["clash"]["answers"]}
    assert set(clash) == {"a < b", "b < c", "c < a"}
    withdrawals = ("--withdraw", clash["b < c"], "--withdraw", clash["c < a"])
    for _ in range(2):  # the same command may be run again
        ending = Talk(tacit, "--session", "s", *withdrawals).finish(user)
        assert user.solutions(ending["model"]) == SOLUTIONS


@pytest.mark.parametrize("how", ["end of input", signal.SIGINT, signal.SIGTERM])
def test_an_interruption_is_a_stop(tacit, how):
    talk = Talk(tacit, "-o", "model.mzn")
    confirm(talk, "a < b")
    if how == "end of input":
        talk.process.stdin.close()
    else:
        talk.process.send_signal(how)
    assert talk.receive()["done"] == "stopped" and talk.process.wait() == 0
    assert "constraint a < b;" in tacit.read("model.mzn")


def test_values_are_numbers_booleans_and_labels(tacit):
    problem = ROTA + "var bool: 'on call';\nvar -2..-1: debt;\n"
    values = Talk(tacit, "--questions", "complete", problem=problem).step["values"]
    assert values["roster[Mon,early]"] in ("Anna", "Ben", "José")
    assert isinstance(values["on call"], bool) and values["debt"] in (-2, -1)


def test_spreadsheets_are_answers_that_undo_leaves_alone(tacit):
    tacit.write("good.csv", "a,b,c,d\n1,2,3,1\n1,2,3,1\n2,3,1,3\n")
    tacit.write("bad.csv", "d;c;b;a\n2;3;2;1\n")
    sheets = ("--session", "s", "--examples", "good.csv", "--counterexamples", "bad.csv")
    for _ in range(2):
        talk = Talk(tacit, *sheets)
        talk.send({"answer": "undo"})
        given = [(answer["answer"], answer["source"]) for answer in talk.view("answers")]
        assert given == [("yes", "good.csv"), ("yes", "good.csv"), ("no", "bad.csv")]
        talk.stop()


def test_an_example_in_both_sheets_is_a_clash(tacit):
    tacit.write("both.csv", "a,b,c,d\n1,2,3,1\n")
    talk = Talk(tacit, "--examples", "both.csv", "--counterexamples", "both.csv")
    assert [answer["answer"] for answer in talk.step["clash"]["answers"]] == ["yes", "no"]
