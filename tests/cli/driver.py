"""A small problem, a user who knows its rules, and a conversation in JSON lines."""

import csv
import itertools
import json
import re
from functools import cache
from pathlib import Path
from subprocess import PIPE

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"

NAMES = ("a", "b", "c", "d")
PROBLEM = "".join(f"var 1..3: {name};\n" for name in NAMES)
# Each is both MiniZinc and Python, with the variables that it needs.
RULES = {"a < b": "ab", "b != c": "bc", "d != 2": "d"}
TARGET = PROBLEM + "".join(f"constraint {rule};\n" for rule in RULES)
ASSIGNMENTS = list(itertools.product((1, 2, 3), repeat=len(NAMES)))

ROTA = """enum Nurse = {Anna, Ben, 'José'};
enum Day = {Mon, Tue, Wed};
enum Shift = {early, late};
array[Day, Shift] of var Nurse: roster;
"""


def broken_rules(values):
    shown = [rule for rule, scope in RULES.items() if set(scope) <= set(values)]
    return [rule for rule in shown if not eval(rule, {}, values)]


def named(assignment):
    return dict(zip(NAMES, assignment, strict=True))


SOLUTIONS = frozenset(row for row in ASSIGNMENTS if not broken_rules(named(row)))


def declarations(example):
    """A bundled example without its rules."""
    text = (EXAMPLES / f"{example}.mzn").read_text(encoding="utf-8")
    return re.split(r"\n(?:%:|constraint)", text)[0] + "\n"


class User:
    """Answers truthfully about PROBLEM."""

    def __init__(self, tacit, explains=True):
        self.tacit, self.explains = tacit, explains
        self.solutions = cache(self._solutions)

    def _solutions(self, model):
        self.tacit.write("listed.mzn", model)
        rows = csv.DictReader(
            self.tacit("solve", "listed.mzn", "-n", 100, "--csv")
            .stdout.lstrip("\ufeff")
            .splitlines()
        )
        return frozenset(tuple(int(row[name]) for name in NAMES) for row in rows)

    def allowed_by(self, *rules):
        return self.solutions(PROBLEM + "".join(f"constraint {rule};\n" for rule in rules))

    def reply(self, question):
        if question["ask"] == "rule":
            return {"answer": "yes" if self.allowed_by(question["rule"]) >= SOLUTIONS else "no"}
        broken = broken_rules(question["values"])
        if broken and self.explains:
            return {"answer": "no", "reason": broken[0]}
        return {"answer": "no" if broken else "yes"}


class Talk:
    """`tacit learn --jsonl`. `step` is the question that stands, or the ending."""

    def __init__(self, tacit, *arguments, problem=PROBLEM, **options):
        files = [tacit.write("problem.mzn", problem)] if problem else []
        self.process = tacit.start(
            "learn", *files, "--jsonl", *arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE, **options
        )
        self.step = None
        self.receive()

    def receive(self):
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read().decode()
        message = json.loads(line)
        if "ask" in message or "done" in message:
            self.step = message
        return message

    def write(self, line):
        data = line if isinstance(line, bytes) else json.dumps(line).encode()
        self.process.stdin.write(data + b"\n")
        self.process.stdin.flush()

    def send(self, line):
        self.write(line)
        return self.receive()

    def view(self, name):
        return self.send({"view": name})[name]

    def answer(self, user, count=10_000):
        """Answers up to `count` questions, and returns them."""
        asked = []
        while "ask" in self.step and len(asked) < count:
            asked.append(self.step)
            assert "error" not in self.send(user.reply(self.step))
        return asked

    def finish(self, user):
        self.answer(user)
        assert self.process.wait() == 0
        return self.step

    def stop(self):
        if "ask" in self.step:
            assert self.send({"answer": "stop"})["done"] == "stopped"
        assert self.process.wait() == 0
        return self.step

    def close(self):
        self.process.kill()
        return self.process.communicate()[0]


def subject(question):
    """What a question or an answer is about."""
    return question.get("rule") or tuple(question["values"].items())
