"""Learns a constraint model from a conversation, or from any function that judges examples."""

from tacit._library import Error, library
from tacit._problem import CpmpyModel, Problem, Rule, Value, Values
from tacit._session import Example, Result, Session, learn
from tacit._sheet import Carried, Remark, Sheet, carry, read_sheet, write_sheet

__all__ = [
    "Carried",
    "CpmpyModel",
    "Error",
    "Example",
    "Problem",
    "Remark",
    "Result",
    "Rule",
    "Session",
    "Sheet",
    "Value",
    "Values",
    "carry",
    "learn",
    "read_sheet",
    "write_sheet",
]
__version__: str = library.tacit_version().decode()
