"""Runs the conversations and commands that the README and the tutorial show."""

import os
import re
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TABLE_LINE = re.compile("[│┼]")  # another release of the SAT solver may choose other examples
NEGATIVE_RESULT = re.compile(r"breaks \d+ rule")


def commands(page):
    """Each command of the page's console blocks, with the lines under it."""
    blocks = re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    parts = re.split(r"^\$ ", "".join(blocks), flags=re.MULTILINE)[1:]
    return [part.splitlines() for part in parts]


def replay(command, lines, folder):
    typed = "".join(line[2:] + "\n" for line in lines if line.startswith("> "))
    result = subprocess.run(
        command,
        shell=True,
        cwd=folder,
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert result.returncode == any(map(NEGATIVE_RESULT.search, lines)), result.stdout
    printed = iter(result.stdout.splitlines())
    for line in lines:
        if line not in ("", "...") and not TABLE_LINE.search(line):
            assert line in printed, result.stdout


def test_the_tutorial(tacit, program, monkeypatch):
    monkeypatch.setenv("PATH", str(program.parent), prepend=os.pathsep)
    (tacit.folder / "examples").symlink_to(ROOT / "examples")
    for command, *lines in commands(ROOT / "docs/tutorial.md"):
        replay(command, lines, tacit.folder)
    assert tacit.read("rules.mzn").count("\nconstraint ") == 7
    assert "cpmpy" in tacit.read("rules.py")


def test_the_readmes_conversation(tacit):
    ((command, *lines),) = commands(ROOT / "README.md")
    elsewhere = f"--session '{tacit.folder}/demo.tacit' -o '{tacit.folder}/demo.mzn'"
    replay(f"{command} {elsewhere}", lines, ROOT)
    assert "alldifferent([grid[r, c] | c in Column])" in tacit.read("demo.mzn")


@pytest.mark.usefixtures("tacit")
def test_the_readmes_page():
    command = [ROOT / "run", "page", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1\S+", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(address) as page:
                assert b"<title>tacit" in page.read()
        finally:
            server.terminate()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
