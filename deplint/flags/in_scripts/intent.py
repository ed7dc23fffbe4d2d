"""Reads the text around a command, to tell whether it is meant to run, and to succeed, as it is written."""

import re

from deplint.flags.in_scripts.snippets import PLACEHOLDER

_LINE = re.compile(r"(?:[^\n\\]++|\\.){0,1000}+", re.S)
_CASE_LABEL = re.compile(r"[^\s()|]++(?:[ \t]*\|[ \t]*[^\s()|]++){0,50}+[ \t]*\)")
_FAILS = r"(?:(?:echo|printf)\b[^\n;]*+[\n;]\s*+){0,3}(?:(?:exit|return) [1-9]|false\b|fail\b|die\b)"
_COMMAND = r"(?:[^\n\\;&|]++|\\.|(?<=>)&|&(?=>)){0,1000}+"
_SUCCESS_IS_FATAL = re.compile(rf"{_COMMAND}&&[\s\\{{]*+{_FAILS}", re.S)
_ERROR_IS_SEARCHED = re.compile(
    rf"{_COMMAND}(?:(?<=2>&1 )\||(?<=2>&1)\||\|&)\s*grep\b[^\n]*(?:usage|error|requir|unrec|invalid)", re.S | re.I
)
_THEN_FAILS = re.compile(rf"{_COMMAND}[;\n]\s*+then\s++{_FAILS}", re.S)
_CONDITION = re.compile(r"\b(?:el)?if[ \t]+\Z")


def has_placeholder(script: str, offset: int) -> bool:
    line = _LINE.match(script, offset)
    return bool(line and PLACEHOLDER.search(line[0]))


def is_meant_to_run(script: str, offset: int) -> bool:
    """Return False for a label of `case`, and for a command that the script expects to fail."""
    if any(pattern.match(script, offset) for pattern in (_CASE_LABEL, _SUCCESS_IS_FATAL, _ERROR_IS_SEARCHED)):
        return False
    return not (_CONDITION.search(script, max(0, offset - 20), offset) and _THEN_FAILS.match(script, offset))


def defines_function(script: str, name: str) -> bool:
    name = re.escape(name)
    return bool(re.search(rf"^[ \t]*(?:function[ \t]+{name}\s|{name}[ \t]*\(\))", script, re.M))
