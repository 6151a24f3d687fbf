"""Problems and models."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from tacit._library import FilePath, Progress, call, call_for_text, encode, encode_path, library

Value = int | bool | str
Values = dict[str, Value]


@dataclass(frozen=True)
class Rule:
    """A rule in MiniZinc and in English. As a question: must this always hold?"""

    minizinc: str
    text: str
    doubt: str | None = None
    """Why this reading of a sentence may be wrong."""


@dataclass(frozen=True)
class CpmpyModel:
    """A `cpmpy.Model`, its variables by their names, and the labels of their values."""

    model: Any
    variables: dict[str, Any]
    labels: dict[str, dict[int, str]]

    def values(self) -> Values:
        """The solution that CPMpy last found."""
        found = {name: variable.value() for name, variable in self.variables.items()}
        return {name: self.labels[name].get(value, value) for name, value in found.items()}


@dataclass(frozen=True, repr=False)
class Problem:
    """Variables and the rules known about them, as MiniZinc text. A learned model is one too."""

    minizinc: str
    name: str = "problem.mzn"
    """Stands for the text in messages."""

    def __post_init__(self) -> None:
        with opened(self):
            pass

    def __repr__(self) -> str:
        return f"<tacit.Problem {self.name}>"

    @classmethod
    def load(cls, path: FilePath, data: FilePath | None = None) -> "Problem":
        """Reads a .mzn file, with its .dzn file if it has one."""
        handle = call("problem_load", encode_path(path), encode_path(data))
        try:
            text = call_for_text("problem_export", handle, b"minizinc")
        finally:
            library.tacit_problem_free(handle)
        return cls(text, os.fsencode(path).decode(errors="replace"))

    def solve(
        self, limit: int = 1, *, pins: Mapping[str, Value] | None = None, seed: int | None = None
    ) -> list[Values]:
        """Up to `limit` solutions that keep the pinned values, best first. A seed varies them."""
        request = {"limit": limit, "pins": dict(pins or {})}
        if seed is not None:
            request["seed"] = seed
        solutions: list[Values] = self._solve(request)["solutions"]
        return solutions

    def search(
        self,
        limit: int = 1,
        *,
        seconds: float | None = None,
        seed: int | None = None,
        pins: Mapping[str, Value] | None = None,
        given: Sequence[str | Mapping[str, Any]] | None = None,
        near: Mapping[str, Value] | None = None,
        from_day: Value | None = None,
        why_not: str | Mapping[str, Any] | None = None,
        least_broken: bool = False,
        solver: str | None = None,
        progress: Callable[[dict[str, Any]], bool | None] | None = None,
    ) -> dict[str, Any]:
        """The best solutions or smallest repairs with their reports, or why there are none.

        docs/library.md has the result's keys. `progress` runs on another thread a few times a
        second; when it returns False the search ends with the best so far.
        """
        request = {
            "limit": limit,
            "seconds": seconds,
            "seed": seed,
            "pins": pins,
            "given": given,
            "near": near,
            "from": from_day,
            "why_not": why_not,
            "least_broken": least_broken,
            "clashes": True,
            "solver": solver,
        }
        raised: list[BaseException] = []

        def report(text: bytes, _: object) -> bool:
            try:
                return progress is None or progress(json.loads(text)) is not False
            except BaseException as error:  # it cannot pass through C
                raised.append(error)
                return False

        text = json.dumps({k: v for k, v in request.items() if v is not None}, default=dict)
        result: dict[str, Any] = self._search(
            "problem_search", encode(text), Progress(report), None
        )
        if raised:
            raise raised[0]
        return result

    def assess(self, values: Mapping[str, Value]) -> dict[str, Any]:
        """The rules that a table breaks, the wishes it leaves unmet, and each person's totals."""
        report: dict[str, Any] = self._search("problem_assess", encode(json.dumps(dict(values))))
        return report

    def prefer(
        self, choose: Callable[[dict[str, Any]], int | None], questions: int = 15, *, seed: int = 0
    ) -> "Problem":
        """This model with its wishes weighed by comparisons.

        `choose` gets each question, and returns 0 or 1 for the better table, or None for neither.
        """
        answers: list[dict[str, object]] = []
        with opened(self) as handle:
            while True:
                request = encode(json.dumps({"answers": answers, "seed": seed}))
                result = json.loads(call_for_text("problem_prefer", handle, request, None, None))
                if len(answers) >= questions or "question" not in result:
                    return Problem(result["model"], self.name)
                choice, amounts = choose(result["question"]), result["question"]["amounts"]
                better, worse = reversed(amounts) if choice else amounts
                answers.append({"better": better, "worse": worse, "same": choice is None})

    def count(self, *, pins: Mapping[str, Value] | None = None) -> int:
        """How many solutions keep the pinned values."""
        return int(self._solve({"count": True, "pins": dict(pins or {})})["count"])

    def difference(self, other: "Problem") -> Values | None:
        """A solution of just one of the two, or None when they have the same solutions."""
        with opened(other) as second:
            values: Values | None = self._search("problem_compare", second).get("values")
        return values

    def export(self, to: str) -> str:
        """The text of a "cpmpy" program, an "xcsp3" instance or a "minizinc" model."""
        with opened(self) as handle:
            return call_for_text("problem_export", handle, encode(to))

    def to_cpmpy(self) -> CpmpyModel:
        """Needs the cpmpy package."""
        # The program is tacit's own: names from the file are in it only as strings and comments.
        program: dict[str, Any] = {"__name__": "tacit_export"}
        exec(self.export("cpmpy"), program)
        return CpmpyModel(program["model"], program["variables"], program["labels"])

    def _solve(self, request: Mapping[str, object]) -> Any:
        return self._search("problem_solve", encode(json.dumps(request)))

    def _search(self, function: str, *arguments: object) -> Any:
        """Searches on another thread, so that Ctrl-C reaches this one."""
        with opened(self) as handle, ThreadPoolExecutor(1) as pool:
            try:
                return json.loads(pool.submit(call_for_text, function, handle, *arguments).result())
            finally:
                library.tacit_problem_cancel(handle)


@contextmanager
def opened(problem: Problem) -> Iterator[int]:
    """A handle for one call, which keeps a Problem safe to share, pickle and interrupt."""
    handle = call("problem_parse", encode(problem.name), encode(problem.minizinc))
    try:
        yield handle
    finally:
        library.tacit_problem_free(handle)
