import csv

import pytest

ORDER = "array[1..3] of var 1..3: x;\nconstraint x[1] < x[2];\nconstraint x[2] != x[3];\n"


def rows(tacit):
    return list(csv.DictReader(tacit.read("runs.csv").splitlines()))


def test_runs_targets_by_algorithms_by_seeds(tacit):
    targets = tacit.write("order.mzn", ORDER), tacit.write("=free.mzn", "var 1..2: y;")
    options = "--algorithm", "llmacq,quacq2", "--typed", "--runs", 3, "--csv", "runs.csv"
    table = tacit("bench", *targets, *options).stdout.splitlines()
    assert [line.split()[:4] for line in table[1:3]] == [
        ["order", "llmacq", "3/3", "3/3"],
        ["order", "quacq2", "3/3", "3/3"],
    ]
    runs = rows(tacit)
    assert len(table) == 5
    assert [run["seed"] for run in runs] == ["1", "2", "3"] * 4
    assert not runs[-1]["problem"].startswith("=")
    for run in runs:
        assert run["model"] == "right"
        assert int(run["questions"]) == int(run["examples"]) + int(run["rules"])
        assert int(run["until_right"]) <= int(run["questions"])
        assert 0 < float(run["longest_wait"]) <= float(run["seconds"])
        assert float(run["peak_mb"]) > 1


def test_counts_do_not_depend_on_the_jobs(tacit):
    target, counts = tacit.write("order.mzn", ORDER), []
    for jobs in 1, 3:
        options = "--algorithm", "conacq2", "--silent", "--solutions", 1, "--jobs", jobs
        tacit("bench", target, *options, "--csv", "runs.csv")
        counts.append([(run["questions"], run["until_specific_right"]) for run in rows(tacit)])
    assert counts[0] == counts[1]


def test_a_model_that_is_not_right_is_a_negative_result(tacit):
    options = "--algorithm", "acqnogoods", "--silent", "--max-questions", 2, "--csv", "runs.csv"
    tacit("bench", tacit.write("order.mzn", ORDER), *options, status=1)
    outcomes = {(run["ending"], run["model"], run["until_right"]) for run in rows(tacit)}
    assert outcomes == {("stopped", "too loose", "")}


def test_reasons_in_words(tacit):
    tacit("bench", tacit.write("order.mzn", ORDER), "--algorithm", "llmacq", "--csv", "runs.csv")
    assert all(int(run["rules"]) > 0 for run in rows(tacit))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "a target is missing"),
        (["absent.mzn"], "absent.mzn"),
        (["order.mzn", "--runs", 0], "at least 1"),
        (["order.mzn", "--algorithm", "llmacq,best"], "'best'"),
        (["order.mzn", "--algorithm", "quacq2", "--language", "near"], "'near'"),
        (["none.mzn", "--solutions", 1], "no solution"),
    ],
)
def test_bad_usage(tacit, arguments, message):
    tacit.write("order.mzn", ORDER)
    tacit.write("none.mzn", "var 1..2: y; constraint y > 2;")
    assert message in tacit("bench", "--silent", *arguments, status=2).stderr
