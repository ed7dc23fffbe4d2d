"""The public function."""

from collections.abc import Collection, Sequence
from os import PathLike
from pathlib import Path

from deplint.commands.check import Check, Request
from deplint.commands.session import open_session
from deplint.findings import Report
from deplint.tree.root import find_root, relative_paths

StrPath = str | PathLike[str]


def check(
    paths: Sequence[StrPath] | StrPath = (),
    *,
    root: StrPath | None = None,
    config: StrPath | None = None,
    strict: bool = False,
    select: Collection[str] | None = None,
    extend_select: Collection[str] = (),
    ignore: Collection[str] = (),
    since: str | None = None,
    staged: bool = False,
    baseline: StrPath | None = None,
    only_breaking: bool = False,
    fix: bool = False,
    unsafe_fixes: bool = False,
    cache: bool = True,
    jobs: int | None = None,
) -> Report:
    """Return the report of `deplint check` with the flags of the same names.

    Raises DeplintError where that command exits with 2.
    """
    given = [Path(paths)] if isinstance(paths, str | PathLike) else [Path(path) for path in paths]
    top = find_root(_path(root), given)
    select, ignore = _names(select) if select is not None else None, _names(ignore)
    request = Request(
        relative_paths(top, given),
        strict,
        select,
        ignore,
        since,
        staged,
        _path(baseline),
        unsafe_fixes,
        _names(extend_select),
        only_breaking,
    )
    with open_session(top, _path(config), cache=cache, jobs=jobs) as session:
        run = Check(session, request)
        report = run.report()
        return (run.fix(report) if fix else report).breaking_first()


def _names(rules: Collection[str]) -> Collection[str]:
    return rules.split(",") if isinstance(rules, str) else rules


def _path(path: StrPath | None) -> Path | None:
    return None if path is None else Path(path)
