"""Per-file work that is cached, and shared between processes when there is enough of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, Generic, NamedTuple, TypeVar, get_type_hints

from deplint.tasks import stored
from deplint.tasks.cache import Cache
from deplint.tasks.files import Files, Question, digest
from deplint.tasks.queue import Progress, WorkQueue
from deplint.tasks.workers import close_isolated_worker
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


class Results(Mapping[str, T]):
    """Each path's result. The first look waits for the work, and helps with it."""

    def __init__(self, task: Task[T], paths: Sequence[str], finish: _Finish) -> None:
        self._task = task
        self._paths = dict.fromkeys(paths)
        self._finish = finish
        self._decoded: dict[str, T] = {}

    def __getitem__(self, path: str) -> T:
        if path not in self._decoded:
            self._decoded[path] = self._decode(self._finish()[path])
        return self._decoded[path]

    def notable(self) -> dict[str, T]:
        """The results that the task calls notable, by default those that are not empty. The others cost nothing."""
        results = self._finish()
        return {path: self[path] for path in self._paths if stored.is_notable(results[path])}

    def __contains__(self, path: object) -> bool:
        return path in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)

    @cached_property
    def _decode(self) -> Callable[[stored.Encoded], T]:
        return stored.decoder(get_type_hints(self._task.run)["return"])


class Scheduler:
    """Runs tasks on one tree, in this process and in up to `jobs - 1` others."""

    def __init__(self, tree: Tree, cache: Cache, jobs: int = 1, progress: Progress | None = None) -> None:
        self.tree = tree
        self.files = Files(tree, cache.table(_NOTES))
        self._cache = cache
        self._queue = WorkQueue(self.files, jobs, progress)
        self.had_mishap = False
        self._asked: list[Step] = []
        self._started: dict[object, _Finish] = {}

    def map(self, task: Task[T], paths: Sequence[str], context: object = None) -> Results[T]:
        """Start the task on each path for which the cache has no valid result."""
        step = Step(task.name, tuple(paths), context)
        self._asked.append(step)
        return Results(task, paths, self._start_once(step))

    def digest_of(self, step: Step) -> str | None:
        if step.task not in _TASKS:
            return None
        results = self._start_once(step)()
        return digest("\n".join([results[path] for path in step.paths]))

    def finished_steps(self) -> list[tuple[Step, str | None]]:
        """What `map` was asked, in order, with a digest of each one's results."""
        return [(step, self.digest_of(step)) for step in self._asked]

    def close(self) -> None:
        self._queue.close()
        close_isolated_worker()
        self._cache.update(_NOTES, self.files.notes)

    def _start_once(self, step: Step) -> _Finish:
        key = step.task, step.paths, repr(step.context)
        if key not in self._started:
            self._started[key] = self._start(_TASKS[step.task], step.paths, step.context)
        return self._started[key]

    def _start(self, task: Task[Any], paths: Sequence[str], context: object) -> _Finish:
        """Returns a function that waits for the results."""
        store = stored.StoredResults(self._cache, self.files, task.name, context)
        found = {path: result for path in paths if (result := store.valid_result(path))}
        wanted = [path for path in paths if path not in found]
        batches = self._queue.submit(partial(_run, task, context), wanted, is_uneven=task.is_uneven)

        @cache
        def finish() -> dict[str, stored.Encoded]:
            rows = self._queue.finish(batches, task.batches_to_warm_up)
            sound = {path: row for path, row in rows.items() if not stored.rests_on_mishap(row)}
            store.add(sound.items())
            self.had_mishap |= len(sound) < len(rows)
            return found | {path: stored.result_in(row) for path, row in rows.items()}

        return finish


def _run(task: Task[Any], context: object, files: Files, path: str) -> stored.Row:
    with files.recording() as answers:
        value = task.run(files, path, context)
    content_id = answers.pop(Question.CONTENT + path, None) or files.tree.content_id(path)
    return stored.row_of(content_id, answers, stored.encode(value, is_notable=task.is_notable(value)))
