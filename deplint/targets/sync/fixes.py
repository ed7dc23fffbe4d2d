"""The fixes of `check`: what sync would do, for the findings that are shown."""

from collections.abc import Iterator, Sequence

from deplint.findings import Intent, Remedy
from deplint.targets.edits.planner import Planner
from deplint.targets.edits.requests import CloseGap, DropDep, FollowFile, PlaceFile, ReplaceDep
from deplint.targets.resolve.checker import Judge
from deplint.targets.resolve.verdicts import Status

_Ours = CloseGap | DropDep | ReplaceDep | PlaceFile | FollowFile


def plan(intents: Sequence[Intent | None]) -> list[Remedy | None]:
    """A remedy for each intent."""
    by_judge: dict[Judge, dict[int, _Ours]] = {}
    for position, intent in enumerate(intents):
        if isinstance(intent, _Ours):
            by_judge.setdefault(intent.judge, {})[position] = intent
    remedies: dict[int, Remedy | None] = {}
    for judge, own in by_judge.items():
        remedies |= _for_deps(judge, own)
        remedies |= _for_files(judge, own)
    return [remedies.get(position) for position in range(len(intents))]


def _for_deps(judge: Judge, intents: dict[int, _Ours]) -> Iterator[tuple[int, Remedy]]:
    """Where two deps would close a cycle, that of an eager import is the one to be added."""
    planner = Planner(judge)
    eager_first = sorted(intents.items(), key=lambda pair: not (isinstance(pair[1], CloseGap) and pair[1].gap.is_eager))
    for position, intent in eager_first:
        if isinstance(intent, CloseGap):
            yield position, planner.close_gap(intent.gap)
        elif isinstance(intent, DropDep):
            yield position, Remedy(None, planner.removal(intent.node, intent.entry))
        elif isinstance(intent, ReplaceDep) and (heir := planner.replacements(intent.node).get(intent.dep)):
            yield position, planner.replace_dep(intent.node, intent.dep, heir)._replace(dep=None)


def _for_files(judge: Judge, intents: dict[int, _Ours]) -> Iterator[tuple[int, Remedy]]:
    paths = {position: path for position, intent in intents.items() if (path := _file_of(intent))}
    if not paths:
        return
    from deplint.targets.sync.restructuring import Restructuring  # most runs never need it

    missing = {path for position, path in paths.items() if isinstance(intents[position], FollowFile)}
    remedies = Restructuring(judge).remedies(set(paths.values()) - missing, missing)
    for position, path in paths.items():
        intent = intents[position]
        if remedy := remedies.get((path, intent.node if isinstance(intent, FollowFile) else None)):
            if isinstance(intent, PlaceFile):
                remedy = remedy._replace(help=None)
            elif path in missing and not remedy.fix:
                remedy = remedy._replace(help=f"restore the file, or correct its entry ({remedy.help})")
            yield position, remedy


def _file_of(intent: _Ours) -> str | None:
    if isinstance(intent, CloseGap):
        return intent.gap.use.meaning.path if intent.gap.status is Status.UNOWNED else None
    return intent.path if isinstance(intent, PlaceFile | FollowFile) else None
