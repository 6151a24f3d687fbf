import subprocess
import sys
from pathlib import Path

BENCH = Path(__file__).resolve().parents[2] / "bench"


def run(program, script, *arguments):
    command = [sys.executable, "-B", BENCH / script, *map(str, arguments)]
    return subprocess.check_output(command, text=True, env={"TACIT": str(program)})


def test_generated_targets_have_solutions_and_the_papers_sizes(tacit, program):
    run(program, "problems2007.py", tacit.folder, 3)
    for seed in 1, 2, 3:
        for name, size in ("random-4", 4), ("random-40", 40), ("pattern-14", 14):
            assert tacit.read(f"{seed}/{name}.mzn").count("constraint") == size
            tacit("solve", f"{seed}/{name}.mzn")
    assert tacit.read("1/random-4.mzn") != tacit.read("2/random-4.mzn")


def test_a_row_of_the_2007_table(program):
    lines = run(program, "table2007.py", "schur-6", "--runs", 2).strip().splitlines()[2:]
    cells = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]
    assert [row[1] for row in cells] == ["88", "27", "21", "19", "24", "23"]
    assert all(int(right) <= int(proved) for _, _, right, _, proved, _ in cells)


def test_the_floor_on_refusals():
    script = "from problems2007 import fewest_refusals as f; import sys; print(f(sys.argv[1]))"
    for text, floor in [
        ("x[1] < x[2] x[2] < x[3] x[1] != x[3]", 4),
        ("x[1] = x[2] x[2] <= x[3] x[3] <= x[1]", 6),
    ]:
        command = [sys.executable, "-B", "-c", script, text]
        assert int(subprocess.check_output(command, cwd=BENCH)) == floor
