"""Installs the build, moves it, and uses it as a stranger would."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def run(*arguments, cwd=None, **environment):
    result = subprocess.run(
        arguments,
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def prefix(program, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", Path(program).parent, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")


def test_the_moved_program_learns_from_sentences(prefix, tmp_path):
    program, target = prefix / "bin/tacit", prefix / "share/tacit/examples/everyday/wedding.mzn"
    problem = tmp_path / "problem.mzn"
    problem.write_text("var 1..5: tea; var 1..5: cake;")
    assert "tea < cake" in run(program, "read", problem, "tea must be less than cake")
    problem.write_text(re.sub(r"(?m)^constraint[^;]*;", "", target.read_text()))
    run(program, "learn", problem, "--simulate", target, "-o", "model.mzn", cwd=tmp_path)
    run(program, "compare", tmp_path / "model.mzn", target)


@pytest.mark.parametrize(("library", "table"), [("libtacit.so", "-D"), ("libtacit.a", "-g")])
def test_only_the_header_is_exported(prefix, library, table):
    header = (prefix / "include/tacit.h").read_text()
    declared = re.findall(r"(?m)^TACIT_API [^(]*?(\w+)\(", header)
    symbols = run("nm", table, "--defined-only", "-j", next(prefix.rglob(library)))
    assert sorted(symbols.split()) == sorted(declared)


@pytest.mark.parametrize("language", ["c -std=c99", "c -std=c17", "c++ -std=c++11"])
def test_the_header_stands_alone(prefix, tmp_path, language):
    source = tmp_path / "twice.c"
    source.write_text(
        "#include <tacit.h>\n#include <tacit.h>\nint main(void) { return !tacit_version(); }\n"
    )
    library = next(prefix.rglob("libtacit.so"))
    flags = [*WARNINGS, "-I", prefix / "include", "-x", *language.split()]
    run("cc", *flags, source, "-x", "none", library, "-o", tmp_path / "twice")


def check_example(prefix, executable, tmp_path, **environment):
    (tmp_path / "model.mzn").write_text(run(executable, **environment))
    (tmp_path / "target.mzn").write_text(
        "var 1..6: wash; var 1..6: dry; var 1..6: iron;"
        "constraint wash < dry /\\ dry < iron /\\ iron != 5;"
    )
    run(prefix / "bin/tacit", "compare", "model.mzn", "target.mzn", cwd=tmp_path)


@pytest.mark.parametrize("static", [False, True])
def test_pkg_config(prefix, tmp_path, static):
    folder = next(prefix.rglob("pkgconfig"))
    query = ["pkg-config", "--cflags", "--libs", *["--static"] * static, "tacit"]
    flags = shlex.split(run(*query, PKG_CONFIG_PATH=str(folder)))
    flags = ["-l:libtacit.a" if static and flag == "-ltacit" else flag for flag in flags]
    source = prefix / "share/tacit/examples/library/learn.c"
    run("cc", *WARNINGS, source, *flags, "-o", tmp_path / "learn")
    search = "" if static else str(folder.parent)
    check_example(prefix, tmp_path / "learn", tmp_path, LD_LIBRARY_PATH=search)


def test_cmake_package(prefix, tmp_path):
    shutil.copy(prefix / "share/tacit/examples/library/learn.c", tmp_path)
    (tmp_path / "CMakeLists.txt").write_text("""
        cmake_minimum_required(VERSION 3.22)
        project(user C)
        find_package(tacit 0.1 REQUIRED)
        foreach(kind tacit static)
          add_executable(with_${kind} learn.c)
          target_link_libraries(with_${kind} tacit::${kind})
        endforeach()
    """)
    run("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)
    for name in ["with_tacit", "with_static"]:
        check_example(prefix, tmp_path / "build" / name, tmp_path)


def test_the_man_page_has_each_command_and_its_options(prefix):
    page = (prefix / "share/man/man1/tacit.1").read_text().replace("\\-", "-")
    commands = re.findall(r"(?m)^\.SS tacit (\w+)", page)
    assert {"learn", "read", "solve", "check", "compare", "init", "export", "serve"} < {*commands}
    for command in commands:
        usage = run(prefix / "bin/tacit", command, "--help")
        for option in {*re.findall(r"(?m)^  (?:-., )?(--[\w-]+)", usage)} - {"--help"}:
            assert re.search(rf"(?m)^\.B (-., )?{option}\b", page)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["c"], ["carry", "check", "compare"]),
        (["learn", "--max"], ["--max-pos"]),
        (["learn", "--algorithm", "con"], ["conacq2", "conacq1"]),
        (["export", "--to", "=", "x"], ["xcsp3"]),
        (["solve", "mo"], []),
    ],
)
def test_bash_completion(prefix, words, expected):
    script = """
        source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _tacit "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"
    """
    completion = prefix / "share/bash-completion/completions/tacit"
    assert run("bash", "-c", script, completion, prefix / "bin/tacit", *words).split() == expected


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs Debian's tools")
def test_the_debian_package(program, tmp_path):
    run("cpack", "--config", Path(program).parent / "CPackConfig.cmake", "-B", tmp_path)
    (package,) = tmp_path.glob("tacit_*.deb")
    assert "libglib2.0" in run("dpkg-deb", "--field", package, "Depends")
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    usr = tmp_path / "root/usr"
    assert (usr / "share/tacit/models/reader/model.safetensors").is_file()
    assert (usr / "share/man/man1/tacit.1").is_file()
    sudoku = usr / "share/tacit/examples/paper/sudoku4.mzn"
    assert run(usr / "bin/tacit", "solve", sudoku, "--count") == "288\n"
