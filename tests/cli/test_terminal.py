import fcntl
import os
import pty
import re
import select
import struct
import termios
from subprocess import PIPE

import pytest
from driver import PROBLEM, ROTA, SOLUTIONS, Talk, User, declarations

STYLES = re.compile(r"\x1b\[[0-9;]*m")
UP, LEFT, CTRL_C, CTRL_D = "\x1b[A", "\x1b[D", "\x03", "\x04"


class Screen:
    """`tacit learn` on a pseudo-terminal, in the plain C locale."""

    def __init__(self, tacit, problem, *arguments, columns=80):
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        self.settings = termios.tcgetattr(self.slave)
        self.process = tacit.start(
            "learn",
            tacit.write("problem.mzn", problem),
            *arguments,
            stdin=self.slave,
            stderr=self.slave,
            stdout=PIPE,
            env={**os.environ, "LC_ALL": "C", "TERM": "xterm"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        self.opening = self.until("\n> ")

    def until(self, ending):
        data = b""
        while ending.encode() not in data:
            assert select.select([self.master], [], [], 60)[0], data.decode()
            data += os.read(self.master, 65536)
        return STYLES.sub("", data.decode()).replace("\r", "")

    def type(self, keys):
        self.press(keys + "\r")
        return self.until("\n> ")

    def press(self, keys):
        # libedit shows its prompt just before it takes the terminal over.
        while termios.tcgetattr(self.slave)[3] & termios.ICANON:
            select.select([], [], [], 0.001)
        os.write(self.master, keys.encode())

    def leave(self, keys):
        self.press(keys)
        text = self.until(".tacit")
        model = self.process.communicate()[0].decode()
        assert self.process.returncode == 0
        assert termios.tcgetattr(self.slave) == self.settings
        os.close(self.master)
        os.close(self.slave)
        return text, model


def test_a_conversation_with_editing_in_the_c_locale(tacit):
    screen = Screen(tacit, ROTA, "--questions", "all", "--algorithm", "llmacq")
    assert str(tacit.folder / "data" / "tacit" / "sessions") in screen.opening
    assert re.search(r"roster │ early +late\n.*\n +Mon +│ \w+ +\w+\n +Tue ", screen.opening)
    question = screen.type("tell ro\t[Mon, early] = 'José'" + LEFT * 8 + "!")
    assert "\n  roster[Mon, early] != 'José'\n" in question and "always hold?" in question
    assert "1 rule so far" in screen.type("y")
    assert "already" in screen.type(UP + UP)
    assert "1. " in screen.type("rules")
    text, model = screen.leave("half a li" + CTRL_C)
    assert "stopped" in text and "constraint roster[Mon, early] != 'José';" in model

    screen = Screen(tacit, ROTA)
    assert "going on from your 1 answer." in screen.opening
    assert "José" in screen.leave(CTRL_D)[1]


def test_a_wide_table_is_folded_to_the_window(tacit):
    screen = Screen(tacit, declarations("large/hospital"), "--algorithm", "llmacq", columns=60)
    table = screen.opening[screen.opening.index("Question 1") :]
    assert 50 < max(map(len, table.splitlines())) <= 60
    screen.leave(CTRL_C)


def converse(tacit, lines, *arguments, problem=PROBLEM, status=0):
    """The same conversation through pipes."""
    name, typed = tacit.write("problem.mzn", problem), "".join(line + "\n" for line in lines)
    return tacit("learn", name, "--session", "s", *arguments, stdin=typed, status=status)


def saved_answers(tacit):
    talk = Talk(tacit, "--session", "s", problem=None)
    answers = [(answer["answer"], answer.get("words")) for answer in talk.view("answers")]
    talk.stop()
    return answers


ONLY_ONES = "var 1..1: a;\nvar 1..9: b;\nvar 1..9: c;\n"


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("Yes.", [("yes", None)]),
        ("  N ", [("no", None)]),
        ("I don't know", [("skip", None)]),
        ("a + b > 10", [("no", "a + b > 10")]),
        ("no, a + b > 10", [("no", "a + b > 10")]),
        ("No because the moon is full", [("no", "the moon is full")]),
        ("yse", []),
        ("", []),
        ("7", []),
        ("a + b < 11", []),  # the example keeps it, so it is no refusal
    ],
)
def test_what_a_typed_line_means(tacit, typed, saved):
    converse(tacit, [typed], "--algorithm", "llmacq", problem=ONLY_ONES)
    assert saved_answers(tacit) == saved


def test_rules_can_be_traced_and_withdrawn(tacit):
    lines = ["tell a < b", "y", "tell d != 2", "y", "why 2", "why 9", "withdraw 1", "help"]
    result = converse(tacit, lines)
    assert 'Answer 4: you confirmed the rule, read from "d != 2"' in result.stderr
    assert "There is no rule 9" in result.stderr and "withdraw answer N" in result.stderr
    assert User(tacit).solutions(result.stdout) == User(tacit).allowed_by("d != 2")


def test_rules_that_are_still_open_say_so(tacit):
    tacit.write("good.csv", "a,b,c,d\n1,2,3,1\n")
    result = converse(tacit, ["rules"], "--algorithm", "conacq1", "--examples", "good.csv")
    assert "It is still open" in result.stderr


def test_the_user_chooses_in_a_clash(tacit):
    clash = ["tell a < b", "y", "tell d != 2", "y", "tell b < a", "y"]
    shown = converse(tacit, clash, status=1).stderr.split("Result: conflict")[1]
    assert re.findall(r"Answer (\d)", shown) == ["2", "6"] and "Which answer" in shown
    result = converse(tacit, ["4", "6"])
    assert "one of the answers above" in result.stderr
    assert User(tacit).solutions(result.stdout) == User(tacit).allowed_by("a < b", "d != 2")


def test_a_clash_with_a_spreadsheet_points_at_the_cells(tacit):
    tacit.write("good.csv", "a,b,c,d\n1,2,3,2\n")
    result = converse(tacit, ["tell d != 2", "y", "withdraw 1"], "--examples", "good.csv")
    assert "from good.csv" in result.stderr and "breaks the rule with d = 2\n" in result.stderr
    assert saved_answers(tacit) == [("yes", "d != 2")]


def test_a_finished_session_can_be_amended(tacit):
    user = User(tacit)
    Talk(tacit, "--session", "s").finish(user)
    assert user.solutions(converse(tacit, [""]).stdout) == SOLUTIONS
    assert "Question" in converse(tacit, ["undo"]).stderr


def test_no_users_text_steers_the_terminal(tacit):
    problem = "enum E = {'\u202eevil', '\x9b2J', '日本'};\narray[E, E] of var E: x;\n"
    result = converse(tacit, ["no, \x1b]0;title\x07", "answers", "\x1b[2J"], problem=problem)
    assert "evil" in result.stderr and "title" in result.stderr
    assert not set(result.stderr) & set("\x1b\x07\x9b\u202e")
