"""Learns a constraint model from a conversation, or from any function that judges examples."""

from tacit._library import Error, library
from tacit._problem import CpmpyModel, Problem, Rule, Value, Values
from tacit._session import Example, Result, Session, learn

__all__ = [
    "CpmpyModel",
    "Error",
    "Example",
    "Problem",
    "Result",
    "Rule",
    "Session",
    "Value",
    "Values",
    "learn",
]
__version__: str = library.tacit_version().decode()
