import json
import os
import signal
from subprocess import PIPE

import pytest
from driver import PROBLEM, SOLUTIONS, Talk, User

# It runs hundreds of times, so it is a shell script. A hidden variable breaks no rule.
CHECKER = r"""
read -r line
echo "$line" >> calls
value() { case $line in *"\"$1\": "*) v=${line#*\"$1\": }; v=${v%%[,\}]*};; *) v=;; esac; }
value a; a=$v; value b; b=$v; value c; c=$v; value d; d=$v
refuse() { [ -z "$SILENT" ] && printf '%s\r\nsecond line\n' "$1"; exit 1; }
[ -n "$a" ] && [ -n "$b" ] && [ $a -ge $b ] && refuse "a < b"
[ -n "$b" ] && [ "$b" = "$c" ] && refuse "b != c"
[ "$d" = 2 ] && refuse "d != 2"
exit 0
"""


def learn(tacit, command, *arguments, **options):
    tacit.write("checker.sh", CHECKER)
    problem = tacit.write("problem.mzn", PROBLEM)
    return tacit("learn", problem, "--checker", command, *arguments, **options)


def call_sizes(tacit):
    return {len(json.loads(line)) for line in tacit.read("calls").splitlines()}


def test_reasons_are_tested_with_complete_examples(tacit):
    result = learn(tacit, "sh checker.sh")
    assert User(tacit).solutions(result.stdout) == SOLUTIONS
    assert call_sizes(tacit) == {4}
    assert "rest on testing alone" in result.stderr and "Rests on testing alone" in result.stdout


def test_a_silent_checker_may_judge_parts(tacit):
    result = learn(tacit, "SILENT=1 sh checker.sh", "--questions", "examples")
    assert User(tacit).solutions(result.stdout) == SOLUTIONS
    assert min(call_sizes(tacit)) < 4
    assert "testing alone" not in result.stderr + result.stdout


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        ("exit 3", "status 3"),
        ("./missing", "status 127"),
        ("kill -SEGV $$", "signal 11"),
        ("sleep 100", "timed out"),
        ("yes", "timed out"),
    ],
)
def test_a_failure_stops_with_the_session_intact(tacit, failure, message):
    tacit.write("calls", "")
    tacit.write("model.mzn", "old")
    command = f"[ $(wc -l < calls) -lt 3 ] && exec sh checker.sh; {failure}"
    timeout = 1 if message == "timed out" else 60
    options = ("--session", "s", "-o", "model.mzn", "--checker-timeout", timeout)
    assert message in learn(tacit, command, *options, status=2).stderr
    assert tacit.read("model.mzn") == "old"
    assert len(Talk(tacit, "--session", "s").view("answers")) == 3


@pytest.mark.parametrize(
    "output", ["printf '\\377\\033[2J\\n'", "head -c 300000 /dev/zero | tr '\\0' x"]
)
def test_output_that_is_no_sentence_is_a_plain_refusal(tacit, output):
    result = learn(tacit, f"sh checker.sh > /dev/null || {{ {output}; exit 1; }}")
    assert User(tacit).solutions(result.stdout) == SOLUTIONS
    assert "\x1b" not in result.stderr


def test_ctrl_c_ends_the_checker_too(tacit):
    os.mkfifo(tacit.folder / "alive")
    problem = tacit.write("problem.mzn", PROBLEM)
    process = tacit.start("learn", problem, "--checker", "sleep 100 > alive; :", stdout=PIPE)
    with open(tacit.folder / "alive") as alive:
        process.send_signal(signal.SIGINT)
        assert alive.read() == ""  # it returns when the last writer is gone
    assert PROBLEM in process.communicate()[0].decode() and process.returncode == 0
