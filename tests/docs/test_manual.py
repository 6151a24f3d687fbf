"""Runs the conversations and commands that the manual shows."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import openpyxl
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


def shell_commands(page):
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    return re.findall(r"^(?:build/)?(tacit .*)", "".join(blocks).replace("\\\n", ""), re.MULTILINE)


def fetch_page(command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1\S+", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(address) as page:
                return page.read()
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def after_the_tutorial(program, tmp_path_factory):
    """A folder in which the tutorial has been followed."""
    folder = tmp_path_factory.mktemp("tutorial")
    (folder / "examples").symlink_to(ROOT / "examples")
    (folder / "build").mkdir()
    (folder / "build/reader").symlink_to(ROOT / "models/reader")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(program.parent), prepend=os.pathsep)
        patch.setenv("XDG_DATA_HOME", str(folder / "data"))
        for command, *lines in commands(ROOT / "docs/tutorial.md"):
            replay(command, lines, folder)
        yield folder


def test_the_tutorial(after_the_tutorial):
    sheet = openpyxl.load_workbook(after_the_tutorial / "march.xlsx")["Mar 2027"]
    assert [cell.value for cell in (sheet["A7"], *sheet["K7:O7"][0])] == ["Dev", *["off"] * 5]
    assert "cpmpy" in (after_the_tutorial / "march.py").read_text()


@pytest.mark.parametrize("page", [*filter(shell_commands, PAGES)], ids=lambda page: page.name)
def test_a_pages_commands(page, after_the_tutorial, tmp_path):
    folder = shutil.copytree(after_the_tutorial, tmp_path / "copy", symlinks=True)
    for command in shell_commands(page):
        words = shlex.split(command, comments=True)
        if words[1] == "serve":
            assert b"<title>tacit" in fetch_page([*words, "--no-open"], cwd=folder)
            continue
        result = subprocess.run(
            ["bash", "-c", command], cwd=folder, input="stop\n", capture_output=True, text=True
        )
        assert result.returncode == 0, f"{command}: {result.stderr}"


def test_the_scripts_that_the_manual_names_exist():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    for path in re.findall(r"(?<![\w/])(?:bench|training|src|tests|examples)/[\w/.-]*\w", text):
        assert (ROOT / path).exists() or "NAME" in path, path


def test_the_readmes_conversation(tacit):
    ((command, *lines),) = commands(ROOT / "README.md")
    elsewhere = f"--session '{tacit.folder}/demo.tacit' -o '{tacit.folder}/demo.mzn'"
    replay(f"{command} {elsewhere}", lines, ROOT)
    assert "alldifferent([grid[r, c] | c in Column])" in tacit.read("demo.mzn")


@pytest.mark.usefixtures("tacit")
def test_the_readmes_page():
    assert b"<title>tacit" in fetch_page([ROOT / "run", "page", "--no-open"])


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


def test_the_benchmarks_and_trainers_have_the_options_that_the_manual_gives_them():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    uses = re.findall(r"(bench/\w+\.py|-m training[.\w]*)([^`\n]*)", text)
    assert uses
    for program, arguments in uses:
        path = ROOT / program.removeprefix("-m ")
        sources = [path] if path.is_file() else (ROOT / "training").rglob("*.py")
        source = "".join(each.read_text(encoding="utf-8") for each in sources)
        for option in re.findall(r"--[\w-]+", arguments):
            assert f'"{option}"' in source, f"{program} {option}"
