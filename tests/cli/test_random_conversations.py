"""Mixes answers, skips, undos, told rules, withdrawals and restarts. A list of turns kept here says
which answers stand, and both the session and its model must agree with it after every move."""

from random import Random

import pytest
from driver import ASSIGNMENTS, NAMES, RULES, SOLUTIONS, Talk, User, named, subject

ALGORITHMS = ("auto", "llmacq", "acqnogoods", "quacq2", "conacq2")
MOVES = 60


class Walk:
    def __init__(self, tacit, seed):
        self.tacit, self.random, self.user = tacit, Random(seed), User(tacit)
        self.turns = [[]]  # the answers that stand after each, as (subject, answer)
        self.talk = None
        self.restart()

    def restart(self):
        if self.talk:
            self.random.choice((self.talk.stop, self.talk.close))()
        algorithm, seed = self.random.choice(ALGORITHMS), self.random.randrange(100)
        self.user.explains = self.random.random() < 0.5
        self.talk = Talk(self.tacit, "--session", "s", "--algorithm", algorithm, "--seed", seed)

    def send(self, line):
        message = self.talk.send(line)
        assert "error" not in message, message
        return message

    def reply(self, line):
        about = subject(self.talk.step)
        self.send(line)
        others = [answer for answer in self.turns[-1] if answer[0] != about]
        self.turns.append([*others, (about, line["answer"])])

    def answer(self):
        self.reply(self.user.reply(self.talk.step))

    def skip(self):
        self.reply({"answer": "skip"})

    def undo(self):
        self.send({"answer": "undo"})
        self.turns = self.turns[:-1] or [[]]

    def tell(self):
        rule = self.random.choice([*RULES, "a < c", "a + b > 2"])
        if "in the model already" not in self.send({"tell": rule}).get("remark", ""):
            self.turns.append(self.turns[-1])
            assert self.talk.step["rule"] == rule

    def withdraw(self, what, numbers):
        gone = [subject(a) for a in self.talk.view("answers") if a["number"] in numbers]
        self.send({"withdraw": what})
        self.turns.append([answer for answer in self.turns[-1] if answer[0] not in gone])

    def withdraw_answer(self):
        if answers := self.talk.view("answers"):
            number = self.random.choice(answers)["number"]
            self.withdraw({"answer": number}, [number])

    def withdraw_rule(self):
        if rules := [rule for rule in self.talk.view("rules") if rule["answers"]]:
            rule = self.random.choice(rules)
            self.withdraw({"rule": rule["rule"]}, rule["answers"])

    def check_model(self, allowed, finished):
        for about, answer in self.turns[-1]:
            if isinstance(about, str):
                assert answer != "yes" or allowed <= self.user.allowed_by(about)
                continue
            completions = {row for row in ASSIGNMENTS if set(about) <= set(named(row).items())}
            if answer == "yes" and len(about) == len(NAMES):
                assert completions <= allowed
            if answer == "no" and finished:
                assert not completions & allowed

    def check(self):
        step = self.talk.step
        if "done" in step:
            allowed = self.user.solutions(step["model"])
            proved = step["done"].startswith("proved")
            self.check_model(allowed, proved)
            assert allowed == SOLUTIONS or not proved
            return
        assert [(subject(a), a["answer"]) for a in self.talk.view("answers")] == self.turns[-1]
        assert "words" in step or subject(step) not in dict(self.turns[-1])
        rules = self.talk.view("rules")
        allowed = self.user.allowed_by(*(r["rule"] for r in rules if r["basis"] != "open"))
        self.check_model(allowed, finished=False)
        assert allowed >= SOLUTIONS


@pytest.mark.parametrize("seed", range(12))
def test_the_model_agrees_with_the_answers_that_stand(tacit, seed):
    walk = Walk(tacit, seed)
    moves = [walk.answer] * 9 + [walk.undo, walk.restart] * 2
    moves += [walk.skip, walk.tell, walk.withdraw_answer, walk.withdraw_rule]
    for count in range(1000):
        walk.check()
        if "done" in walk.talk.step:
            return
        (walk.random.choice(moves) if count < MOVES else walk.answer)()
    pytest.fail("it never ended")
