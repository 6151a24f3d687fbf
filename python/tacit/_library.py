"""libtacit through ctypes."""

import ctypes
import os
from ctypes import POINTER, c_bool, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any

PREFIX = Path(__file__).parent
FilePath = str | os.PathLike[str]

library = ctypes.CDLL(str(PREFIX / "lib" / "libtacit.so"))

_CODES = dict(enumerate(["input", "limit", "store", "stale", "cancelled"]))
_ERROR = POINTER(c_void_p)

Progress = ctypes.CFUNCTYPE(c_bool, c_char_p, c_void_p)

# The result, then the arguments. Text that the caller must free is a c_void_p.
_SIGNATURES: dict[str, list[Any]] = {
    "version": [c_char_p],
    "free": [None, c_void_p],
    "error_code": [c_int, c_void_p],
    "error_message": [c_char_p, c_void_p],
    "error_free": [None, c_void_p],
    "problem_load": [c_void_p, c_char_p, c_char_p, _ERROR],
    "problem_parse": [c_void_p, c_char_p, c_char_p, _ERROR],
    "problem_free": [None, c_void_p],
    "problem_export": [c_void_p, c_void_p, c_char_p, _ERROR],
    "problem_solve": [c_void_p, c_void_p, c_char_p, _ERROR],
    "problem_search": [c_void_p, c_void_p, c_char_p, Progress, c_void_p, _ERROR],
    "problem_prefer": [c_void_p, c_void_p, c_char_p, c_void_p, c_void_p, _ERROR],
    "problem_assess": [c_void_p, c_void_p, c_char_p, _ERROR],
    "problem_compare": [c_void_p, c_void_p, c_void_p, _ERROR],
    "problem_cancel": [None, c_void_p],
    "problem_carry": [c_void_p, c_void_p, c_void_p, c_char_p, _ERROR],
    "sheet_init": [c_void_p, c_char_p, c_char_p, c_size_t, c_char_p, _ERROR],
    "sheet_read": [c_void_p, c_void_p, c_char_p, c_char_p, c_size_t, c_char_p, _ERROR],
    "sheet_write": [c_void_p, c_void_p, c_char_p, c_char_p, c_size_t, POINTER(c_size_t), _ERROR],
    "session_open": [c_void_p, c_void_p, c_char_p, POINTER(c_char_p), _ERROR],
    "session_free": [None, c_void_p],
    "session_next": [c_int, c_void_p, c_int, _ERROR],
    "session_message": [c_char_p, c_void_p],
    "session_send": [c_bool, c_void_p, c_char_p, _ERROR],
    "session_model": [c_void_p, c_void_p, _ERROR],
    "session_view": [c_void_p, c_void_p, c_char_p, _ERROR],
    "session_read": [c_void_p, c_void_p, c_char_p, c_bool, _ERROR],
}
for _name, (_result, *_arguments) in _SIGNATURES.items():
    _function = getattr(library, f"tacit_{_name}")
    _function.restype, _function.argtypes = _result, _arguments


class Error(Exception):
    """The message names the place and the cause. `code` is "input", "limit" or "store"."""

    def __init__(self, message: str, code: str = "input") -> None:
        super().__init__(message)
        self.code = code


def encode(text: str) -> bytes:
    """C would take a NUL for the end of the text."""
    if "\0" in text:
        raise Error("the text has a NUL character")
    return text.encode()


def encode_path(path: FilePath | None) -> bytes | None:
    if path is not None and "\0" in os.fspath(path):
        raise Error("the path has a NUL character")
    return None if path is None else os.fsencode(path)


def call(name: str, *arguments: object) -> int:
    """Calls a function whose last argument is for its error, and raises that error."""
    error = c_void_p()
    result: int = getattr(library, f"tacit_{name}")(*arguments, ctypes.byref(error))
    if error:
        message = library.tacit_error_message(error).decode()
        code = _CODES.get(library.tacit_error_code(error), "unknown")
        library.tacit_error_free(error)
        raise Error(message, code)
    return result


def call_for_text(name: str, *arguments: object) -> str:
    text = call(name, *arguments)
    try:
        return ctypes.string_at(text).decode()
    finally:
        library.tacit_free(text)
