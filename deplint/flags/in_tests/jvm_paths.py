"""Absolute paths to model and data files in Java and Kotlin tests, as far as string constants joined by `+`."""

import re

from deplint.engine.files import Files
from deplint.flags.in_tests.absolute_paths import MAY_HOLD_DATA_PATH, NOT_OPENING, data_path
from deplint.flags.readers import text_of_file
from deplint.flags.records import AbsolutePath
from deplint.flags.words import line_starts, locate

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_NO_CODE = re.compile(rf"""({_STRING}(?!"))|\"\"\".*?(?:\"\"\"|\Z)|'\\?.'|//[^\n]*|/\*.*?(?:\*/|\Z)""", re.S)
_TERM = re.compile(rf"{_STRING}|[\w.]++")
_SUM = re.compile(rf"(?:{_TERM.pattern})(?:\s*+\+\s*+(?:{_TERM.pattern}))*+")
_ASSIGNED = re.compile(r"(\w+)(?:: *String)? *=\s*\Z")
_CALLED = re.compile(r"(\w+)\((?:[^();]|\([^();]*\))*\Z")
_LOOK_BACK = 300
_LONGEST_VALUE = 1000


def jvm_paths(files: Files, path: str) -> list[AbsolutePath]:
    text = text_of_file(files, path).removeprefix("\ufeff")
    if not MAY_HOLD_DATA_PATH.search(text.encode()):
        return []
    code = _NO_CODE.sub(lambda found: found[1] or re.sub(r".", " ", found[0]), text)
    starts = line_starts(code)
    constants: dict[str, tuple[str, int]] = {}  # the value of each, and where it is put together
    passed: dict[int, str] = {}
    for found in _SUM.finditer(code):
        terms = _TERM.findall(found[0])
        if terms[0][0] != '"' and terms[0] not in constants:
            continue
        pieces = (term[1:-1] if term[0] == '"' else constants.get(term, ("{}",))[0] for term in terms)
        value = "".join(pieces)[:_LONGEST_VALUE]
        offset = constants[found[0]][1] if found[0] in constants else found.start()
        before = code[max(0, found.start() - _LOOK_BACK) : found.start()]
        if assigned := _ASSIGNED.search(before):
            constants[assigned[1]] = value, offset
        elif (call := _CALLED.search(before)) and not NOT_OPENING.fullmatch(call[1]) and data_path(value):
            passed[offset] = value
    return sorted(AbsolutePath(locate(path, starts, offset), value, "") for offset, value in passed.items())
