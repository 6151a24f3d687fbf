"""Conversations."""

import json
import os
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from ctypes import c_char_p
from dataclasses import dataclass
from typing import Any

from tacit._library import Error, FilePath, call, call_for_text, encode, encode_path, library
from tacit._problem import Problem, Rule, Values, opened
from tacit._sheet import plain_csv

Option = str | int | os.PathLike[str] | None
Verdict = bool | str | None

_THINKING = 1
_WAIT_MILLISECONDS = 100  # between chances for Ctrl-C


@dataclass(frozen=True)
class Example:
    """The question: is this acceptable? Unless it is complete, it shows only some variables."""

    values: Values
    complete: bool


@dataclass(frozen=True)
class Result:
    """How a session ended."""

    ending: str
    """One of proved, proved-in-language, unproved, stopped and conflict."""
    text: str
    """What the ending means, for people."""
    model: Problem
    rules: list[Rule]
    """Those that were learned, without the problem's own."""
    answers: int


def _rules(described: list[dict[str, Any]]) -> list[Rule]:
    return [Rule(rule["rule"], rule["text"], rule.get("doubt")) for rule in described]


class Session:
    """Iterate over it for the questions, and answer each. A question stands until it is answered.

    `path` is a file that keeps the answers and resumes from them; `problem` may then be None.
    The options are those of `tacit learn`, such as algorithm="llmacq", seed=1 or max_pos=50.
    """

    def __init__(
        self, problem: Problem | None, path: FilePath | None = None, **options: Option
    ) -> None:
        words: list[bytes | None] = []
        for name, value in options.items():
            if value is not None:
                words += [encode(name.replace("_", "-")), encode_path(str(value))]
        array = (c_char_p * (len(words) + 1))(*words, None)
        with opened(problem) if problem else nullcontext() as handle:
            self._handle = call("session_open", handle, encode_path(path), array)
        self._free = weakref.finalize(self, library.tacit_session_free, self._handle)
        self._lock = threading.Lock()

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the learner and releases the file."""
        with self._lock:
            self._free()

    def __iter__(self) -> Iterator[Example | Rule]:
        while "done" not in (step := self._step()):
            if step["ask"] == "example":
                yield Example(step["values"], step["complete"])
            else:
                yield Rule(step["rule"], step["text"], step.get("doubt"))

    def answer(self, verdict: Verdict) -> None:
        """True is yes, False is no, a sentence is no with that reason, and None is don't know."""
        if isinstance(verdict, str):
            self._send(answer="no", reason=verdict)
        else:
            self._send(answer="skip" if verdict is None else "yes" if verdict else "no")

    def answer_where_possible(self, weight: str | int = "middle") -> None:
        """Makes a wish of the rule that is asked about: "low", "middle", "high" or a number."""
        self._send(answer="wish", wish=weight)

    def tell(self, rule: str) -> None:
        """Volunteers a rule, in English or in MiniZinc."""
        self._send(tell=rule)

    def undo(self) -> None:
        """Takes back the last answer."""
        self._send(answer="undo")

    def stop(self) -> None:
        """Ends the questions with what is known."""
        self._send(answer="stop")

    def add_examples(self, path: FilePath, *, good: bool = True) -> None:
        """Adds the tables in a workbook, as accepted ones or else as refused ones."""
        text = plain_csv(path, Problem(self._text("session_model")))
        self._send(**{"examples" if good else "counterexamples": text, "name": str(path)})

    def found(self) -> list[dict[str, Any]]:
        """The patterns that the accepted tables follow, as in the protocol's `found` view."""
        return list(json.loads(self._text("session_view", b"found"))["found"])

    def tick(self, *patterns: dict[str, Any], answer: str = "yes") -> None:
        """Answers some of those with yes, no, wish or skip."""
        self._send(ticks=[{"form": pattern["form"], "answer": answer} for pattern in patterns])

    def keep(self, rule: str) -> None:
        """Drops every accepted example that breaks a rule in MiniZinc."""
        self._send(withdraw={"against": rule})

    def read(self, sentence: str) -> list[Rule]:
        """The rules that a sentence may mean, best first. Nothing is recorded."""
        as_reason = False
        readings = self._text("session_read", encode(sentence), as_reason)
        return _rules(json.loads(readings)["readings"])

    def model(self) -> Problem:
        """The problem with the rules learned so far."""
        return Problem(self._text("session_model"), "model.mzn")

    def result(self) -> Result:
        """Once there are no more questions."""
        step = self._step()
        if "done" not in step:
            raise Error("a question still stands: answer it, or stop the session")
        rules = json.loads(self._text("session_view", b"rules"))["rules"]
        learned = _rules([rule for rule in rules if rule["basis"] != "given"])
        model = Problem(step["model"], "model.mzn")
        return Result(step["done"], step["text"], model, learned, step["progress"]["answers"])

    @contextmanager
    def _held(self) -> Iterator[int]:
        with self._lock:
            if not self._free.alive:
                raise Error("the session is closed")
            yield self._handle

    def _step(self) -> Any:
        while True:
            with self._held() as handle:
                if call("session_next", handle, _WAIT_MILLISECONDS) != _THINKING:
                    return json.loads(library.tacit_session_message(handle))

    def _send(self, **line: object) -> None:
        with self._held() as handle:
            call("session_send", handle, encode(json.dumps(line)))

    def _text(self, function: str, *arguments: object) -> str:
        with self._held() as handle:
            return call_for_text(function, handle, *arguments)


def learn(
    problem: Problem,
    oracle: Callable[[Values], Verdict],
    path: FilePath | None = None,
    **options: Option,
) -> Result:
    """Learns the rules behind `oracle`, which judges an example as in Session.answer.

    It is shown complete examples. With questions="examples" it is also shown parts, which takes far
    fewer calls; it must refuse a part only when what is shown already breaks a rule.
    """
    with Session(problem, path, user="program", **options) as session:
        for question in session:
            session.answer(oracle(question.values) if isinstance(question, Example) else None)
        return session.result()
