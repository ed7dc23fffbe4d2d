"""All that the rules need of one source file, as a cached task."""

import re
from typing import NamedTuple

from deplint.comments.markers import WHOLE_FILE_WORDS
from deplint.comments.scanner import Comment, marker_comments
from deplint.engine.files import Files
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError
from deplint.python.data_reads import may_name_paths, may_read_data
from deplint.python.imports import Import
from deplint.python.locator import locate
from deplint.python.reader import read_imports
from deplint.python.snippets import Snippets
from deplint.python.text import Masked, decode_source, mask

_SCRIPT_BLOCK = "# /// script"
_WHOLE_FILE_MARKERS = ("deplint:", _SCRIPT_BLOCK, *WHOLE_FILE_WORDS)
_LOOKAHEAD = 800
_END_OF_STATEMENT = re.compile(r"[^()\n]*+(?:\([^()]*+\))?[^()\n]*+\n")
_TRY = re.compile(r"try\s*:")
_END_OF_TRY = re.compile(r"(?:[^\n]*+\n)+?(?:def |class |@)")
_BARE_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
_BINDS_ANYTHING = re.compile(r"import\s*\*|\bdef __getattr__\b|^__getattr__\b|\bglobals\(\)|\bsys\.modules\b", re.M)


class SourceFacts(NamedTuple):
    imports: tuple[Import, ...] = ()
    comments: tuple[Comment, ...] = ()
    # For an `__init__.py`: every name that it might bind, with `*` when that could be any.
    names: tuple[str, ...] = ()
    has_script_block: bool = False  # PEP 723
    problem: tuple[str, int] | None = None  # why the file is unreadable, and the line
    parses_arguments: bool = False
    may_read_data: bool = False
    may_name_paths: bool = False

    def may_bind(self, name: str) -> bool:
        return self.problem is not None or name in self.names or "*" in self.names or (name == "*" and bool(self.names))

    def comments_on(self, statement: Import) -> list[str]:
        return [comment.text for comment in self.comments if statement.line <= comment.subject <= statement.end_line]


def facts_of(data: bytes, snippets: Snippets, *, is_package: bool = False) -> SourceFacts:
    """Return the facts of a source with this content. Raises UnreadableError."""
    text = decode_source(data)
    code, comments = mask(text) if is_package else _mask_enough(text)
    names = sorted(set(_BARE_NAME.findall(code))) if is_package else []
    return SourceFacts(
        imports=read_imports(text, locate(text, code), snippets),
        comments=tuple(marker_comments(text, comments)),
        names=("*",) if is_package and _BINDS_ANYTHING.search(code) else tuple(names),
        has_script_block=any(comment.rstrip() == _SCRIPT_BLOCK for _, comment in comments),
        parses_arguments=any(mark in text for mark in ("parse_args", "parse_known_args(", "flags.DEFINE_")),
        may_read_data=may_read_data(text),
        may_name_paths=may_name_paths(text),
    )


def _mask_enough(text: str) -> Masked:
    """Return the text masked as far as its last import. Masking the rest would cost more than all else."""
    last = max(text.rfind("import"), 0)
    if any(text.find(word, last) >= 0 for word in _WHOLE_FILE_MARKERS):
        return mask(text)
    masked = mask(text, text.find("\n", last + _LOOKAHEAD) + 1 or None)
    end = _END_OF_TRY if _TRY.search(masked.code) else _END_OF_STATEMENT
    return masked if len(masked.code) == len(text) or end.match(masked.code, last) else mask(text)


def read_facts(files: Files, path: str, _context: None = None) -> SourceFacts:
    snippets = files.shared(Snippets, lambda: Snippets(files.notes))
    try:
        return facts_of(files.read(path), snippets, is_package=path.endswith("__init__.py"))
    except UnreadableError as error:
        return SourceFacts(problem=(error.cause, error.line))


def _changed_names(old: SourceFacts, new: SourceFacts) -> set[str]:
    """Return the names for which `may_bind` can differ. `*` stands for all of them."""
    changed = set(old.names) ^ set(new.names)
    if (old.problem is None, not old.names) != (new.problem is None, not new.names):
        changed.add("*")
    return changed


SOURCE_FACTS = Task(read_facts, changed_parts=_changed_names, batches_to_warm_up=6)  # it loads LibCST
