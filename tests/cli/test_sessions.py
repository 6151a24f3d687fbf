import json
import resource
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from driver import PROBLEM, ROTA, SOLUTIONS, Talk, User, subject

STOP = '{"answer": "stop"}\n'


@pytest.fixture
def saved(tacit):
    """A session file with three answers."""
    talk = Talk(tacit, "--session", "s")
    talk.answer(User(tacit), 3)
    talk.stop()
    return tacit.folder / "s"


def refusal(tacit, path):
    """What tacit says of a session that it must leave as it is."""
    before = path.read_bytes()
    result = tacit("learn", "problem.mzn", "--jsonl", "--session", path.name, status=2)
    assert path.read_bytes() == before and result.stdout == ""
    assert result.stderr.startswith(f"tacit: {path.name}: ")
    return result.stderr


def test_resumes_with_any_algorithm_and_asks_nothing_twice(tacit):
    user, asked = User(tacit), []
    for algorithm in ("acqnogoods", "llmacq", "quacq2", "conacq2", "auto"):
        talk = Talk(tacit, "--session", "s", "--algorithm", algorithm)
        asked += map(subject, talk.answer(user, 1000 if algorithm == "auto" else 3))
        talk.stop()
    assert len(asked) == len(set(asked))
    assert user.solutions(talk.step["model"]) == SOLUTIONS
    assert Talk(tacit, "--session", "s").step["done"] == talk.step["done"]


def test_a_told_sentence_outlives_a_restart(tacit):
    talk = Talk(tacit, "--session", "s")
    question = talk.send({"tell": "a < b"})
    talk.close()
    assert Talk(tacit, "--session", "s").step["id"] == question["id"]


def test_the_file_holds_its_problem_and_options(tacit):
    Talk(tacit, "--session", "s", "--questions", "complete", problem=ROTA).stop()
    (tacit.folder / "problem.mzn").unlink()
    assert len(Talk(tacit, "--session", "s", problem=None).step["values"]) == 6


def test_a_second_process_is_turned_away(tacit, saved):
    first, user = Talk(tacit, "--session", "s"), User(tacit)
    assert "in use" in refusal(tacit, saved)
    assert "in use" in tacit("learn", "problem.mzn", "--session", "s", "--fresh", status=2).stderr
    assert user.solutions(first.finish(user)["model"]) == SOLUTIONS


def test_a_changed_problem_is_refused(tacit, saved):
    tacit.write("problem.mzn", PROBLEM.replace("1..3", "1..4"))
    assert "the problem has changed" in refusal(tacit, saved)


def test_comments_and_spaces_are_no_change(tacit, saved):
    problem = "% It's four numbers.\r\n" + PROBLEM.replace(": ", " : /* ! */ ")
    assert len(Talk(tacit, "--session", "s", problem=problem).view("answers")) == 3


def test_fresh_keeps_the_old_session(tacit, saved):
    assert Talk(tacit, "--session", "s", "--fresh", problem=ROTA).view("answers") == []
    assert len(Talk(tacit, "--session", "s.1").view("answers")) == 3


def test_a_newer_format_is_refused(tacit, saved):
    with closing(sqlite3.connect(saved)) as database:
        database.execute("PRAGMA user_version = 99")
    assert "a newer tacit" in refusal(tacit, saved)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:-100],
        lambda data: data[:1],
        lambda data: data[:4096] + bytes(len(data) - 4096),
        lambda data: data.replace(b'"turn":2', b'"turn":1'),
        lambda data: PROBLEM.encode(),
    ],
    ids=["half", "tail", "one byte", "zeros", "changed answer", "other file"],
)
def test_a_damaged_file_is_refused(tacit, saved, damage):
    saved.write_bytes(damage(saved.read_bytes()))
    assert "damaged" in refusal(tacit, saved)


def test_another_programs_database_is_left_alone(tacit, saved):
    with closing(sqlite3.connect(tacit.folder / "other")) as database:
        database.execute("CREATE TABLE patients (name)")
    assert "not a tacit session" in refusal(tacit, tacit.folder / "other")


def test_no_flipped_bit_changes_an_answer_in_silence(tacit, saved):
    def outcome():
        process = tacit.start("learn", "--session", "s", "--jsonl", stdin=-1, stdout=-1, stderr=-1)
        lines = process.communicate(b'{"view": "answers"}\n')[0].splitlines()
        assert process.returncode in (0, 2)
        return json.loads(lines[1]) if process.returncode == 0 else None

    data, answers, random = saved.read_bytes(), outcome(), Random(1)
    used = [place for place, byte in enumerate(data) if byte]
    page_headers = [page + offset for page in range(4096, len(data), 4096) for offset in range(14)]
    for place in random.sample(used, 40) + page_headers:
        saved.write_bytes(data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :])
        assert outcome() in (None, answers), place


def test_a_full_disk_loses_nothing(tacit, saved):
    talk, user = Talk(tacit, "--session", "s"), User(tacit)
    answers = talk.view("answers")
    resource.prlimit(talk.process.pid, resource.RLIMIT_FSIZE, (0, 0))
    assert "disk" in talk.send(user.reply(talk.step))["error"]
    assert talk.process.wait() == 2
    talk = Talk(tacit, "--session", "s")
    assert talk.view("answers") == answers
    assert user.solutions(talk.finish(user)["model"]) == SOLUTIONS


def test_a_model_that_cannot_be_written_leaves_the_old_one(tacit):
    tacit.write("model.mzn", "old")
    talk = Talk(tacit, "-o", "model.mzn")
    resource.prlimit(talk.process.pid, resource.RLIMIT_FSIZE, (10, 10))
    assert PROBLEM in talk.send({"answer": "stop"})["model"]
    assert talk.process.wait() == 2 and b"model.mzn" in talk.process.stderr.read()
    assert tacit.read("model.mzn") == "old"
    assert sorted(path.name for path in tacit.folder.iterdir()) == ["model.mzn", "problem.mzn"]


def test_the_model_never_replaces_the_session(tacit, saved):
    tacit("learn", "problem.mzn", "--jsonl", "--session", "s", "-o", "./s", stdin=STOP, status=2)
    assert len(Talk(tacit, "--session", "s").view("answers")) == 3


def test_format_1_opens(tacit):
    shutil.copy(Path(__file__).with_name("format-1.tacit"), tacit.folder / "s")
    talk = Talk(tacit, "--session", "s", problem=ROTA)
    answers = [(answer["number"], answer["answer"]) for answer in talk.view("answers")]
    assert answers == [(1, "yes"), (2, "no"), (3, "yes"), (4, "skip")]
    assert "roster[Mon, early] != 'José'" in [rule["rule"] for rule in talk.view("rules")]
    assert talk.step["words"] == "roster[Tue, late] != Ben"


def test_200_kills_lose_no_acknowledged_answer(tacit):
    random, user = Random(1), User(tacit)
    kills = finished = 0
    acknowledged, in_flight = [], []
    while kills < 200 or acknowledged:
        arguments = ("--session", f"s{finished}", "--seed", finished, "-o", "model.mzn")
        if random.random() < 0.2:  # while it starts
            process = tacit.start(
                "learn", "problem.mzn", "--jsonl", *arguments, stdin=-1, stdout=-1
            )
            time.sleep(random.random() * 0.02)
            process.kill()
            process.communicate()
            kills += 1
        talk = Talk(tacit, *arguments)
        if "ask" in talk.step:
            stored = [(subject(answer), answer["answer"]) for answer in talk.view("answers")]
            assert stored in (acknowledged, acknowledged + in_flight)
            acknowledged = stored
        user.explains = finished % 2 == 0
        for question in talk.answer(user, random.randrange(3) if kills < 200 else 1000):
            acknowledged.append((subject(question), user.reply(question)["answer"]))
        if "done" in talk.step:
            assert user.solutions(tacit.read("model.mzn")) == SOLUTIONS
            talk.stop()
            finished, acknowledged, in_flight = finished + 1, [], []
            continue
        reply = user.reply(talk.step)
        in_flight = [(subject(talk.step), reply["answer"])]
        talk.write(reply)
        time.sleep(random.random() ** 2 * 0.01)
        if talk.close():  # the next line was out, so the answer was acknowledged
            acknowledged, in_flight = acknowledged + in_flight, []
        kills += 1
    assert finished >= 3
