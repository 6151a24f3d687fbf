"""The program under test is $TACIT, or build/tacit."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


class Tacit:
    def __init__(self, program, folder):
        self.program, self.folder = program, folder
        self.started = []

    def __call__(self, *arguments, status=0, stdin="", **options):
        """Runs it in the test's folder, and checks the exit status."""
        result = subprocess.run(
            [self.program, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            cwd=self.folder,
            timeout=120,
            **options,
        )
        assert result.returncode == status, result.stderr
        return result

    def start(self, *arguments, **options):
        """Starts it there. It is killed when the test ends."""
        process = subprocess.Popen([self.program, *map(str, arguments)], cwd=self.folder, **options)
        self.started.append(process)
        return process

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def program():
    path = Path(os.environ.get("TACIT", ROOT / "build" / "tacit")).resolve()
    assert path.exists(), f"{path} is missing: run ./run build"
    return path


@pytest.fixture
def tacit(program, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    runner = Tacit(program, tmp_path)
    yield runner
    for process in runner.started:
        process.kill()
        process.wait()
        for stream in filter(None, (process.stdin, process.stdout, process.stderr)):
            stream.close()
