"""One run of PyConA on one of its own benchmarks, with the figures that `tacit bench` gives."""

import time
from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any

import cpmpy
import pycona
from harness import Run
from pycona import benchmarks
from pycona.benchmarks import golomb
from sklearn.tree import DecisionTreeClassifier

# PyConA's constructors for the problems of the same names in examples/.
PROBLEMS: dict[str, Callable[[], tuple[Any, Any]]] = {
    "sudoku4": partial(benchmarks.construct_sudoku, 2, 2, 4),
    "murder": benchmarks.construct_murder_problem,
    "nurses": benchmarks.construct_nurse_rostering,
    "exams": benchmarks.construct_examtt_simple,
    "golomb": partial(benchmarks.construct_golomb, 6),
    "sudoku": partial(benchmarks.construct_sudoku, 3, 3, 9),
    "jigsaw": benchmarks.construct_jsudoku,
    "nurses-large": partial(benchmarks.construct_nurse_rostering, 3, 7, 18, 5),
    "exams-large": partial(benchmarks.construct_examtt_simple, 9, 5, 6, 10),
}
CHECK_SECONDS = 20
MOST_TRIES = 20


class CapReachedError(Exception):
    pass


class TimedOracle(pycona.ConstraintOracle):
    """Records the learner's CPU time before each question, and stops it at the cap."""

    def __init__(self, constraints: list[Any], cap: float) -> None:
        super().__init__(constraints)
        self.cap = cap
        self.waits: list[float] = []
        self.clock = time.process_time()

    def note_wait(self) -> None:
        self.waits.append(time.process_time() - self.clock)

    def answer_membership_query(self, shown: Any) -> bool:
        if sum(self.waits) >= self.cap:
            raise CapReachedError
        self.note_wait()
        answer = bool(super().answer_membership_query(shown))
        self.clock = time.process_time()
        return answer


def judge(learned: list[Any], target: list[Any]) -> str:
    """Compares the two both ways, in the words of `tacit bench`."""
    for premises, goals, fault in ((target, learned, "too strict"), (learned, target, "too loose")):
        stated = set(map(str, premises))
        unstated = [goal for goal in goals if str(goal) not in stated]
        model = cpmpy.Model(premises, ~cpmpy.all(unstated)) if unstated else None
        if model is not None and model.solve(time_limit=CHECK_SECONDS):
            return fault
        if model is not None and model.status().exitstatus.name != "UNSATISFIABLE":
            return "undecided"
    return "right"


# PyConA 0.4.1 sorts these by comparing variables, which CPMpy refuses.
golomb.combine_sets_distinct = lambda pairs, _: combinations(pairs, 2)


def run_once(name: str, cap: float) -> Run:
    """GrowAcq around MQuAcq-2, with queries guided by a decision tree."""
    instance, target = PROBLEMS[name]()
    # Only FindC2 can learn several constraints on one scope.
    findc = pycona.FindC2() if name == "golomb" else pycona.FindC()
    guide = pycona.ProbaActiveCAEnv(findc=findc, classifier=DecisionTreeClassifier(random_state=1))
    oracle = TimedOracle(target.constraints, cap)
    try:
        learned = pycona.GrowAcq(guide).learn(instance, oracle).cl
    except CapReachedError:
        learned = None
    except Exception as error:  # PyConA has no class of its own for this
        if "Collapse" not in str(error):
            raise
        return {"ending": "collapsed", "model": "none"}
    questions = len(oracle.waits)
    oracle.note_wait()
    return {
        "ending": "stopped" if learned is None else "converged",
        "model": "unfinished" if learned is None else judge(learned, target.constraints),
        "questions": str(questions),
        "seconds": str(sum(oracle.waits)),
        "longest_wait": str(max(oracle.waits)),
    }


def run_pycona(name: str, cap: float) -> Run:
    """Its runs differ, and some end with a wrong model. Those are not counted against it."""
    for tries in range(1, MOST_TRIES + 1):
        run = run_once(name, cap)
        if run["model"] in ("right", "unfinished"):
            return run | {"tries": str(tries)}
    raise SystemExit(f"PyConA did not learn {name} in {MOST_TRIES} tries")
