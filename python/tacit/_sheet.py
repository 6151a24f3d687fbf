"""Workbooks in and out, and next month."""

import ctypes
import json
import os
import warnings
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tacit._library import Error, FilePath, call, call_for_text, encode, library
from tacit._problem import Problem, Value, Values, opened


@dataclass(frozen=True)
class Remark:
    """What a part of a sheet was taken for. With `doubt`, someone should look."""

    text: str
    doubt: bool
    worksheet: str | None = None
    range: str | None = None


@dataclass(frozen=True)
class Sheet:
    """A workbook's tables, and the problem that they belong to or that it gave further rules."""

    problem: Problem
    tables: list[Values]
    remarks: list[Remark]


@dataclass(frozen=True)
class Carried:
    """The new model, and the rules in English with why they were dropped or should be checked."""

    model: Problem
    dropped: dict[str, str]
    changed: dict[str, str]
    remarks: list[Remark]


def _name(path: FilePath) -> str:
    return os.fsencode(path).decode(errors="replace")


def _remarks(result: Mapping[str, Any]) -> list[Remark]:
    return [
        Remark(r["text"], r["doubt"], r.get("worksheet"), r.get("range")) for r in result["remarks"]
    ]


def read_sheet(
    path: FilePath, problem: Problem | None = None, kind: str = "table", **corrections: object
) -> Sheet:
    """Reads an .xlsx, .ods or .csv file. Without a problem, one is made from its table.

    `kind` is "table", "entries", "fixed", "demand" or "requests".
    """
    data = Path(path).read_bytes()
    file = (encode(_name(path)), data, len(data))
    if problem is None:
        result = json.loads(call_for_text("sheet_init", *file, encode(json.dumps(corrections))))
        if "error" in result:
            raise Error(result["error"])
        tables = [result["values"]] if "values" in result else []
        return Sheet(Problem(result["problem"]), tables, _remarks(result))
    with opened(problem) as handle:
        request = encode(json.dumps({**corrections, "as": kind}))
        result = json.loads(call_for_text("sheet_read", handle, *file, request))
    model = Problem(result["model"], problem.name) if "model" in result else problem
    return Sheet(model, result.get("examples", []), _remarks(result))


def plain_csv(path: FilePath, problem: Problem) -> str:
    """A workbook's tables as a session takes them. Its doubts become warnings."""
    data = Path(path).read_bytes()
    with opened(problem) as handle:
        result = json.loads(
            call_for_text("sheet_read", handle, encode(_name(path)), data, len(data), None)
        )
    for remark in _remarks(result):
        warnings.warn(f"{_name(path)}: {remark.range or 'the sheet'}: {remark.text}", stacklevel=3)
    return str(result["csv"])


def write_sheet(
    path: FilePath,
    problem: Problem,
    values: Mapping[str, Value],
    *,
    into: FilePath | None = None,
    person: str | None = None,
    by: str | None = None,
) -> None:
    """Writes an .xlsx, a .csv, a person's .ics, or a filled copy of the workbook `into`."""
    book = None if into is None else Path(into).read_bytes()
    request = {
        "values": dict(values),
        "format": Path(path).suffix[1:].lower() if into is None else "into",
        "name": _name(into or path),
        "person": person or "",
        "by": by or "",
    }
    size = ctypes.c_size_t()
    with opened(problem) as handle:
        arguments = (encode(json.dumps(request)), book, len(book or b""), ctypes.byref(size))
        data = call("sheet_write", handle, *arguments)
    try:
        Path(path).write_bytes(ctypes.string_at(data, size.value))
    finally:
        library.tacit_free(data)


def carry(model: Problem, onto: Problem | None = None, **changes: object) -> Carried:
    """Takes a model's rules to another problem, or to its own table with `changes`."""
    with opened(model) as source, nullcontext() if onto is None else opened(onto) as target:
        request = encode(json.dumps(changes))
        result = json.loads(call_for_text("problem_carry", source, target, request))
    dropped, changed = (
        {r["text"]: r["why"] for r in result[key]} for key in ("dropped", "changed")
    )
    return Carried(Problem(result["model"], model.name), dropped, changed, _remarks(result))
