"""Folders, files and terminals that are a little out of the ordinary."""

import ctypes
import os
import pty
import select
import signal
import termios
import time
import urllib.request

import pytest
from driver import PROBLEM, TARGET, Talk

STOP = '{"answer": "stop"}\n'


def test_a_session_above_a_linked_folder(tacit):
    (tacit.folder / "real/inner").mkdir(parents=True)
    (tacit.folder / "link").symlink_to("real/inner")
    top, tacit.folder = tacit.folder, tacit.folder / "link"
    arguments = ["learn", tacit.write("p.mzn", PROBLEM), "--jsonl", "--session", "../s.tacit"]
    tacit(*arguments, stdin=STOP, env=os.environ | {"PWD": str(tacit.folder)})
    assert list(top.rglob("*.tacit")) == [top / "real/s.tacit"]


def test_fresh_sets_a_damaged_session_aside(tacit):
    tacit.write("s.tacit", "no longer a session")
    arguments = ["learn", tacit.write("p.mzn", PROBLEM), "--jsonl", "--fresh", "--session"]
    tacit(*arguments, "s.tacit", stdin=STOP)
    assert tacit.read("s.tacit.1") == "no longer a session"
    tacit(*arguments, "p.mzn", status=2)


def test_one_of_two_starts_gets_the_session(tacit):
    tacit.write("p.mzn", PROBLEM)
    for attempt in range(4):
        arguments = ["learn", "p.mzn", "--jsonl", "--session", f"{attempt}.tacit"]
        pair = [tacit.start(*arguments, stdin=-1, stdout=-1, stderr=-1) for _ in range(2)]
        assert sorted(bool(process.stdout.readline()) for process in pair) == [False, True]


def obey_permissions():
    """Root writes anywhere, unless the program starts without that capability."""
    pr_capbset_drop, cap_dac_override = 24, 1
    ctypes.CDLL(None).prctl(pr_capbset_drop, cap_dac_override, 0, 0, 0)


def test_a_read_only_folder_is_named_as_such(tacit):
    (tacit.folder / "locked").mkdir(mode=0o555)
    problem = tacit.write("p.mzn", PROBLEM)
    refused = {"status": 2, "preexec_fn": obey_permissions}
    result = tacit("learn", problem, "--session", "locked/s.tacit", **refused)
    assert "Permission denied" in result.stderr
    env = os.environ | {"XDG_DATA_HOME": str(tacit.folder / "locked")}
    result = tacit("serve", problem, "--port", 0, "--no-open", env=env, **refused)
    assert "Permission denied" in result.stderr and "are saved" not in result.stderr


def test_the_page_answers_on_port_80(tacit):
    server = tacit.start("serve", "--port", 80, "--no-open", stdout=-1, stderr=-1, text=True)
    address = server.stdout.readline().strip()
    if not address:
        pytest.skip("port 80 is taken, or not for this user")
    # As in a browser, the Host header then has no port.
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(address.replace(":80/", "/"), timeout=60) as page:
        assert page.status == 200


def test_a_line_that_is_too_long(tacit):
    talk = Talk(tacit)
    assert "longer than 32 MB" in talk.send(b" " * (33 << 20))["error"]
    talk.stop()


def test_editing_goes_on_after_a_stop(tacit):
    keyboard, terminal = pty.openpty()
    shell_mode = termios.tcgetattr(terminal)
    streams = {"stdin": terminal, "stderr": terminal, "env": os.environ | {"TERM": "xterm"}}
    process = tacit.start("learn", tacit.write("p.mzn", PROBLEM), **streams)

    def await_editing():
        deadline, shown = time.monotonic() + 60, b""
        while termios.tcgetattr(terminal)[3] & termios.ICANON or b"> " not in shown:
            assert time.monotonic() < deadline
            shown += os.read(keyboard, 4096) if select.select([keyboard], [], [], 0.1)[0] else b""

    await_editing()
    time.sleep(0.3)
    process.send_signal(signal.SIGSTOP)
    os.waitpid(process.pid, os.WUNTRACED)
    termios.tcsetattr(terminal, termios.TCSANOW, shell_mode)
    process.send_signal(signal.SIGCONT)
    await_editing()
    os.close(keyboard)
    os.close(terminal)


def test_a_nickname_in_an_unquoted_cell(tacit):
    tacit.write("s.csv", 'Nurse,Mon,Tue\nAnna "Annie" Lee,early,late\nBen,late,early\n')
    assert 'Anna "Annie" Lee' in tacit("init", "s.csv").stdout


def test_targets_take_data(tacit):
    tacit.write("t.mzn", "int: n;" + TARGET.replace("d != 2", "d != n"))
    tacit.write("t.dzn", "n = 2;")
    tacit("bench", "t.mzn", "t.dzn", "--runs", 1, "--typed")
    tacit("learn", tacit.write("p.mzn", PROBLEM), "--simulate", "t.mzn", "t.dzn", "-o", "m.mzn")
    tacit("compare", "m.mzn", tacit.write("whole.mzn", TARGET))


@pytest.mark.parametrize(
    ("spell", "most"),
    [
        (lambda n: "(" * n + "x" + ")" * n, 50),
        (lambda n: "x" + " + 1" * n, 10_000),
        (lambda n: "x" + " * 1" * n, 100),
    ],
)
def test_the_limits_are_the_manual_s(tacit, spell, most):
    for count, status in ((most, 0), (most + 1, 2)):
        tacit.write("m.mzn", f"var 1..3: x; constraint {spell(count)} > 0;")
        tacit("solve", "m.mzn", status=status, env=os.environ | {"PATH": str(tacit.folder)})
