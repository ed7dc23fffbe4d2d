"""Per-file work that is cached, and shared between processes when there is enough of it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, Generic, NamedTuple, TypeVar, get_type_hints

from deplint.engine import stored
from deplint.engine.cache import Cache
from deplint.engine.files import Files, Question, digest
from deplint.engine.memos import forget
from deplint.engine.queue import Progress, WorkQueue
from deplint.engine.workers import close_isolated_worker
from deplint.tree.base import Tree

T = TypeVar("T")
_Finish = Callable[[], dict[str, stored.Encoded]]

_NOTES = "notes"


@dataclass(frozen=True)
class Task(Generic[T]):
    """`run(files, path, context)` gives a value that depends on nothing else.

    The value comes back from the cache as the type that `run` is annotated to return: named tuples, enums,
    containers and plain values. The functions are at module level, and the context has a `repr` that is the same
    whenever it is.
    """

    name: str
    run: Callable[[Files, str, Any], T]
    is_notable: Callable[[T], bool] = bool  # which results `Results.notable` gives
    batches_to_warm_up: int = 0  # what its first batch in a process costs, over and above the others
    is_uneven: bool = False  # one file may cost as much as hundreds of others

    def __post_init__(self) -> None:
        _TASKS[self.name] = self


_TASKS: dict[str, Task[Any]] = {}


class Step(NamedTuple):
    """One request to run a task."""

    task: str
    paths: tuple[str, ...]
    context: object


class Trail(NamedTuple):
    """All that was learnt of a tree beyond its listing. What was made of it holds wherever the trail does."""

    read: dict[str, str]  # the content id of each file that was read outside a task
    probed: dict[str, bool]  # whether there is a file, at paths that the listing lacks
    steps: list[tuple[Step, str]]  # in the order of asking, each with a digest of its results


class Results(Mapping[str, T]):
    """Each path's result. The first look waits for the work, and helps with it."""

    def __init__(self, task: Task[T], step: Step, finish: _Finish) -> None:
        self.task = task
        self.step = step
        self._paths = dict.fromkeys(step.paths)
        self._finish = finish
        self._decoded: dict[str, T] = {}

    def __getitem__(self, path: str) -> T:
        if path not in self._decoded:
            self._decoded[path] = _decoder(self.task.run)(self._encoded[path])
        return self._decoded[path]

    def notable(self) -> dict[str, T]:
        """The results that the task calls notable, by default those that are not empty. The others cost nothing."""
        return {path: self[path] for path in self._notable_paths}

    @cached_property
    def digest(self) -> str:
        return digest("\n".join(map(self._encoded.__getitem__, self.step.paths)))

    def take_in(self, newer: "Results[T]") -> set[str]:
        """Replace some results. Returns the paths of those that differ."""
        changed = {path: result for path, result in newer._encoded.items() if result != self._encoded[path]}
        for path, result in changed.items():
            if stored.is_notable(result) != stored.is_notable(self._encoded[path]):
                forget(self, "_notable_paths")
            self._encoded[path] = result
            self._decoded.pop(path, None)
            forget(self, "digest")
        return set(changed)

    def __contains__(self, path: object) -> bool:
        return path in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)

    @cached_property
    def _encoded(self) -> dict[str, stored.Encoded]:
        encoded = self._finish()
        del self._finish  # it holds a second copy
        return encoded

    @cached_property
    def _notable_paths(self) -> list[str]:
        return [path for path in self._paths if stored.is_notable(self._encoded[path])]


@cache
def _decoder(run: Callable[..., T]) -> Callable[[stored.Encoded], T]:
    return stored.decoder(get_type_hints(run)["return"])


class Scheduler:
    """Runs tasks on one tree, in this process and in up to `jobs - 1` others."""

    def __init__(self, tree: Tree, cache: Cache, jobs: int = 1, progress: Progress | None = None) -> None:
        self.tree = tree
        self.files = Files(tree, cache.table(_NOTES))
        self._cache = cache
        self._new_queue = partial(WorkQueue, self.files, jobs, progress)
        self._queue = self._new_queue()
        self._unsound: set[str] = set()  # the paths of results that rest on a failure of the machine
        self._asked: dict[object, Results[Any]] = {}
        self._started: dict[object, Results[Any]] = {}

    @property
    def had_transient_error(self) -> bool:
        return bool(self._unsound)

    def map(self, task: Task[T], paths: Sequence[str], context: object = None) -> Results[T]:
        """Start the task on each path for which the cache has no valid result."""
        results = self._start_once(Step(task.name, tuple(paths), context))
        return self._asked.setdefault(id(results), results)

    def trail(self) -> Trail:
        """Waits for all that `map` was asked."""
        return Trail(
            {path: self.tree.content_id(path) for path in sorted(self.tree.read_directly)},
            {path: self.tree.is_file_for_task(path) for path in sorted(self.tree.probed_directly)},
            [(results.step, results.digest) for results in self._asked.values()],
        )

    def can_retrace(self, trail: Trail) -> bool:
        """The steps are taken in their order, since what each was asked followed from the results before it."""
        return (
            all(self.tree.content_id(path) == content_id for path, content_id in trail.read.items())
            and all(self.tree.is_file_for_task(path) == is_file for path, is_file in trail.probed.items())
            and all(step.task in _TASKS and self._start_once(step).digest == result for step, result in trail.steps)
        )

    def forget_files(self) -> None:
        """Any file of the tree may have new contents, though no result so far is changed by that."""
        self._restart_queue()
        self.files.forget_all()

    def refresh(self, edited: Collection[str]) -> dict[str, set[str]]:
        """Bring every result up to date after these files of the tree were given new contents.

        Returns, for each task, the paths whose results changed.
        """
        self._restart_queue()
        self.files.forget_contents(edited)
        changed: dict[str, set[str]] = {}
        resting = cache(lambda name: stored.resting_on(self._cache.table(name), edited) | self._unsound)
        for results in self._started.values():
            task, context = results.task, results.step.context
            if stale := sorted(filter(results.__contains__, resting(task.name))):
                step = Step(task.name, tuple(stale), context)
                if different := results.take_in(Results(task, step, self._start(task, stale, context))):
                    changed.setdefault(task.name, set()).update(different)
        return changed

    def close(self) -> None:
        self._queue.close()
        close_isolated_worker()
        self._cache.update(_NOTES, self.files.notes)

    def _restart_queue(self) -> None:
        self._queue.close()  # the workers have copies of the tree
        self._queue = self._new_queue()

    def _start_once(self, step: Step) -> Results[Any]:
        key = step.task, step.paths, repr(step.context)
        if key not in self._started:
            task = _TASKS[step.task]
            self._started[key] = Results(task, step, self._start(task, step.paths, step.context))
        return self._started[key]

    def _start(self, task: Task[Any], paths: Sequence[str], context: object) -> _Finish:
        """Returns a function that waits for the results."""
        store = stored.StoredResults(self._cache, self.files, task.name, context)
        found = {path: result for path in paths if (result := store.valid_result(path))}
        wanted = [path for path in paths if path not in found]
        batches = self._queue.submit(partial(_run, task, context), wanted, is_uneven=task.is_uneven)

        def finish() -> dict[str, stored.Encoded]:
            rows = self._queue.finish(batches, task.batches_to_warm_up)
            sound = {path: row for path, row in rows.items() if not stored.rests_on_transient_error(row)}
            store.add(sound.items())
            self._unsound.update(rows.keys() - sound.keys())
            return found | {path: stored.result_in(row) for path, row in rows.items()}

        return finish


def _run(task: Task[Any], context: object, files: Files, path: str) -> stored.Row:
    with files.recording() as answers:
        value = task.run(files, path, context)
    content_id = answers.pop(Question.CONTENT + path, None) or files.tree.content_id(path)
    return stored.row_of(content_id, answers, stored.encode(value, is_notable=task.is_notable(value)))
