"""Builds and installs the wheel, then uses the package."""

import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TEAM = "enum Person = {Ann, 'José', Cy}; array[1..3] of var Person: shift; var bool: busy;"
TARGET = TEAM + "constraint alldifferent(shift); constraint shift[1] != 'José';"


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "-q", *arguments], check=True, timeout=900)


@pytest.fixture(scope="module")
def site(program, tmp_path_factory):
    """Builds the wheel, unoptimized and in a folder that is kept, and installs it here."""
    folder = tmp_path_factory.mktemp("wheel")
    settings = [f"build-dir={Path(program).parent / 'wheel'}", "cmake.build-type=None"]
    options = [f"--config-settings={setting}" for setting in settings]
    pip("wheel", "--no-build-isolation", "--no-index", *options, "--wheel-dir", folder, ROOT)
    pip("install", "--no-index", "--target", folder / "site", *folder.glob("tacit-*.whl"))
    return folder / "site"


@pytest.fixture(scope="module")
def package(site):
    sys.path.insert(0, str(site))
    import tacit

    return tacit


def is_good(values):
    people = [values[f"shift[{i}]"] for i in (1, 2, 3) if f"shift[{i}]" in values]
    return len(set(people)) == len(people) and values.get("shift[1]") != "José"


def run(site, *arguments, cwd=None):
    environment = os.environ | {"PYTHONPATH": str(site)}
    return subprocess.run(
        arguments, env=environment, cwd=cwd, capture_output=True, text=True, timeout=120
    )


@pytest.mark.parametrize("questions", [None, "examples"])
def test_a_function_is_the_oracle(package, questions):
    sizes = []

    def oracle(values):
        sizes.append(len(values))
        return is_good(values)

    result = package.learn(package.Problem(TEAM), oracle, questions=questions, seed=3)
    assert result.ending.startswith("proved")
    assert result.model.difference(package.Problem(TARGET)) is None
    assert result.answers == len(sizes) and result.rules
    assert questions or set(sizes) == {4}


def test_a_session_is_a_loop(package):
    target = package.Problem(TARGET)
    with package.Session(package.Problem(TEAM), algorithm="llmacq", max_pos=30) as session:
        assert session.read("alldifferent(shift)")[0].minizinc == "alldifferent(shift)"
        for question in session:
            if isinstance(question, package.Rule):
                stricter = package.Problem(f"{TARGET} constraint {question.minizinc};")
                session.answer(stricter.difference(target) is None)
            elif question.values.get("shift[1]") == "José":
                session.answer("shift[1] != 'José'")
            else:
                session.answer(is_good(question.values) or "alldifferent(shift)")
        assert session.result().model.difference(target) is None


def test_answers_outlive_an_oracle_that_fails(package, tmp_path):
    asked = []

    def oracle(values):
        asked.append(values)
        if len(asked) == 4:
            raise ZeroDivisionError
        return is_good(values)

    with pytest.raises(ZeroDivisionError):
        package.learn(package.Problem(TEAM), oracle, tmp_path / "kept.tacit")
    result = package.learn(package.Problem(TEAM), oracle, tmp_path / "kept.tacit")
    assert result.model.difference(package.Problem(TARGET)) is None
    assert result.answers == len(asked) - 1


def test_found_tick_and_keep(package, tmp_path):
    sheet = tmp_path / "good.csv"
    rows = ["1,2,3,4", "4,2,1,3", "2,4,3,1", "3,1,4,2", "2,3,1,4", "4,1,2,3"]
    sheet.write_text("\n".join(["x[1],x[2],x[3],x[4]", *rows]), encoding="utf-8")
    with package.Session(package.Problem("array[1..4] of var 1..4: x;")) as session:
        session.add_examples(sheet)
        session.tick(session.found()[0])
        assert session.model().count() == 24
        session.tell("x[1] != 4")
        assert next(iter(session)).minizinc == "x[1] != 4"
        session.answer(True)
        assert session.result().ending == "conflict"
        session.keep("x[1] != 4")
        session.stop()
        assert session.result().model.count() == 18


def test_undo_stop_and_examples(package, tmp_path):
    sheet = tmp_path / "good.csv"
    sheet.write_text("shift[1],shift[2],shift[3],busy\nAnn,José,Cy,true\n", encoding="utf-8-sig")
    session = package.Session(package.Problem(TEAM))
    session.add_examples(sheet)
    first = next(iter(session))
    with pytest.raises(package.Error, match="still stands"):
        session.result()
    session.answer(None)
    session.undo()
    assert next(iter(session)) == first
    session.stop()
    assert session.result().ending == "stopped"
    assert session.model().count(pins={"shift[1]": "Ann", "shift[2]": "José", "shift[3]": "Cy"})
    session.close()
    with pytest.raises(package.Error, match="closed"):
        session.model()


def test_solving(package):
    model = pickle.loads(pickle.dumps(package.Problem(TARGET)))
    assert model.count() == len(model.solve(100)) == 8
    pins = {"shift[1]": "Cy", "shift[2]": "José", "busy": True}
    assert model.solve(5, pins=pins) == [pins | {"shift[3]": "Ann"}]
    assert model.solve(pins={"shift[1]": "José"}) == []
    assert not is_good(model.difference(package.Problem(TEAM)))
    assert package.Problem.load(ROOT / "examples/paper/sudoku4.mzn").count() == 288


def test_cpmpy(package):
    exported = package.Problem(TARGET).to_cpmpy()
    assert exported.model.solveAll() == 8
    exported.model.maximize(exported.variables["shift[3]"])
    assert exported.model.solve()
    assert exported.values()["shift[3]"] == "Cy" and is_good(exported.values())


def test_errors_name_the_place(package, tmp_path):
    with pytest.raises(package.Error, match=r"mine\.mzn:1:\d+") as failure:
        package.Problem("var 1..3: x; constraint y > 1;", "mine.mzn")
    assert failure.value.code == "input"
    with pytest.raises(package.Error, match="NUL"):
        package.Problem("var 1..3: x;\0 constraint x > 1;")
    with pytest.raises(package.Error, match=r"missing\.mzn"):
        package.Problem.load(tmp_path / "missing.mzn")
    with pytest.raises(package.Error, match="colour"):
        package.Session(package.Problem(TEAM), colour="red")


def test_ctrl_c_ends_a_search(package):
    pigeons = package.Problem(
        "array[1..21, 1..20] of var bool: x; constraint forall(p in 1..21)(exists(x[p, ..]));"
        "constraint forall(h in 1..20, p, q in 1..21 where p < q)(not x[p, h] \\/ not x[q, h]);"
    )
    threading.Timer(0.3, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        pigeons.solve()
    signal.signal(signal.SIGINT, previous)


def test_the_command_finds_its_reader(package, site, tmp_path):
    assert run(site, site / "bin/tacit", "--version").stdout == f"tacit {package.__version__}\n"
    assert (site / f"tacit-{package.__version__}.dist-info").is_dir()
    problem = tmp_path / "problem.mzn"
    problem.write_text("var 1..5: tea; var 1..5: cake;")
    sentence = "tea must be less than cake"
    assert "tea < cake" in run(site, site / "bin/tacit", "read", problem, sentence).stdout
    with package.Session(package.Problem.load(problem)) as session:
        assert session.read(sentence)[0].minizinc == "tea < cake"


def test_the_binding_matches_the_header(package):
    header = (ROOT / "include/tacit.h").read_text()
    for name, signature in package._library._SIGNATURES.items():
        parameters = re.search(rf"TACIT_API [^(]*\btacit_{name}\(([^)]*)\)", header)[1]
        assert len(signature) - 1 == len(parameters.split(",")) - (parameters == "void"), name


def test_the_wheel_carries_its_libraries(site):
    for name in ["bin/tacit", "lib/libtacit.so"]:
        listing = run(site, "ldd", site / "tacit" / name).stdout
        outside = {
            name for name, at in re.findall(r"(\w+)\S* => (.*)", listing) if str(site) not in at
        }
        assert outside <= {"libc", "libm", "libstdc", "libgcc_s", "libpthread", "libresolv"}


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="needs Debian's tools")
def test_the_wheel_carries_its_licences(site):
    names = " ".join(path.name for path in (site / "tacit/share/doc/tacit/licences").iterdir())
    for part in ["libglib", "libarchive", "libxlsxwriter", "libicu", "libblis", "LGPL-2.1"]:
        assert part in names
    assert "Apache License" in (site / "tacit/share/tacit/models/reader/LICENSE").read_text()


def test_the_command_does_a_whole_job(site, tmp_path):
    (tmp_path / "past.csv").write_text(
        "Nurse,Mon,Tue,Wed\nAnna,early,late,off\nBen,late,off,early\nCy,off,early,late\n"
    )
    rule = "constraint forall(d in Day)(alldifferent(roster[.., d]));"

    def tacit(*arguments):
        result = run(site, site / "bin/tacit", *arguments, cwd=tmp_path)
        assert result.returncode == 0, result.stderr
        return result.stdout

    problem = tacit("init", "past.csv")
    table = re.search(r"of var \w+: (\w+);", problem)[1]
    (tmp_path / "ward.mzn").write_text(problem)
    (tmp_path / "target.mzn").write_text(problem + rule.replace("roster", table))
    tacit("learn", "ward.mzn", "--examples", "past.csv", "--simulate", "target.mzn", "-o", "m.mzn")
    tacit("solve", "m.mzn", "-o", "next.xlsx")
    tacit("check", "target.mzn", "next.xlsx")


def test_the_manual_s_first_example_runs(site, tmp_path):
    code = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/python.md").read_text())[1]
    result = run(site, sys.executable, "-c", code, cwd=tmp_path)
    assert result.stdout.startswith("proved"), result.stderr


def test_search_assess_and_prefer(package):
    wishes = "".join(
        f'\n%@ wish {{"minizinc": "shift[1] = {name}", "wish": {weight}}}'
        for name, weight in (("Ann", 2), ("Cy", 1))
    )
    model = package.Problem(TARGET + wishes)
    result = model.search()
    (best,) = result["solutions"]
    assert result["status"] == "optimal" and best["shift[1]"] == "Ann"
    assert model.assess(best)["cost"] == 1 and len(model.assess(best)["unmet"]) == 1
    (repair,) = model.search(near=best, why_not="shift[1] = Cy")["results"]
    assert len(repair["changes"]) == 2 and repair["cost"] == 2
    assert model.search(given=["shift[1] = shift[2]"])["status"] == "none"
    weighed = model.prefer(lambda question: int(question["tables"][1]["shift[1]"] == "Cy"))
    assert weighed.solve()[0]["shift[1]"] == "Cy"


def test_progress_can_stop_a_search(package):
    model = package.Problem(
        "array[1..40] of var 1..8: seat;"
        "constraint forall(t in 1..8)(count(g in 1..40)(seat[g] = t) = 5);"
        "solve maximize sum(a, b in 1..40 where a < b)"
        "((a * a + 7 * b) mod 11 * (seat[a] = seat[b]));"
    )
    reports = []
    result = model.search(seconds=1000, progress=lambda r: reports.append(r) or "values" not in r)
    assert result["status"] == "found" and result["results"][0]["cost"] >= reports[-1]["cost"] > 0
    with pytest.raises(ZeroDivisionError):
        model.search(seconds=1000, progress=lambda _: 1 / 0)


def test_from_a_workbook_to_next_month(package, tmp_path):
    book = ROOT / "tests" / "format" / "sheets" / "merged-fortnights.xlsx"
    sheet = package.read_sheet(book)
    assert sheet.tables[0]["roster[Perpetua,2027-07-25]"] == "ON HOLIDAY"
    assert package.Remark("left out: 'Key'", False, "Rota", "R5") in sheet.remarks
    model = package.Problem(
        sheet.problem.minizinc + "constraint roster[Lorcan, '2027-07-24'] = REST;"
    )
    carried = package.carry(model, period="next")
    assert len(carried.dropped) == 1
    values = carried.model.solve(seed=1)[0]
    package.write_sheet(tmp_path / "next.xlsx", carried.model, values, into=book)
    assert package.read_sheet(tmp_path / "next.xlsx", carried.model).tables == [values]
    with pytest.raises(package.Error, match="no worksheet"):
        package.read_sheet(book, worksheet="May")
