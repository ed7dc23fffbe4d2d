"""The import reader: LibCST on the located snippets, and on the whole file when they cannot be read."""

from collections.abc import Sequence

from deplint.engine.transient_errors import note_transient_error
from deplint.engine.workers import WorkerDiedError, isolated
from deplint.errors import UnreadableError
from deplint.python.imports import Import, Statement, imports_of
from deplint.python.locator import Located
from deplint.python.snippets import Snippets

# LibCST's native parser recurses, and overflows its stack on long chains of operators.
_MOST_HEADER_LENGTH = 2000
_MOST_NESTING = 40
_MOST_DOTS = 400
_MOST_WHOLE_FILE_LENGTH = 500_000


def read_imports(text: str, located: Sequence[Located], snippets: Snippets) -> tuple[Import, ...]:
    """Return the imports of a source. Raises UnreadableError when they cannot be established."""
    try:
        return _read_located(located, snippets)
    except UnreadableError as snippet_error:
        if len(text) > _MOST_WHOLE_FILE_LENGTH:
            raise
        try:
            return isolated(_read_whole_file, text)
        except UnreadableError:
            raise snippet_error from None
        except (WorkerDiedError, MemoryError) as error:
            note_transient_error()
            cause = f"the process that parses the whole file {str(error) or 'ran out of memory'}"
            raise UnreadableError(f"{snippet_error.cause}, and {cause}", snippet_error.line) from None


def _read_whole_file(text: str) -> tuple[Import, ...]:
    from deplint.python.wholefile import read_whole_file

    return read_whole_file(text)


def _read_located(located: Sequence[Located], snippets: Snippets) -> tuple[Import, ...]:
    statements = []
    for snippet, headers, is_dynamic, line, column, end_line in located:
        is_risky = headers and any(_is_risky(text) for header in headers for text in header.texts)
        if is_risky or (_is_risky(snippet) if is_dynamic else _is_risky_import(snippet)):
            raise UnreadableError("an import, or the block around it, is past the parser's limit of nesting", line)
        try:
            clauses = snippets.dynamic_clauses(snippet) if is_dynamic else snippets.clauses(snippet)
            blocks = tuple(block for header in headers for block in snippets.blocks(header)) if headers else ()
        except RecursionError:
            raise UnreadableError("the block around an import is past the parser's limit of nesting", line) from None
        if clauses is None:
            raise UnreadableError("an import statement is broken", line)
        statements.append(Statement(clauses, blocks, is_dynamic, line, column, end_line))
    return imports_of(statements)


def _is_risky(text: str) -> bool:
    """Return whether the text is long or nested enough to overflow the stack of LibCST's parser."""
    return len(text) > _MOST_HEADER_LENGTH or sum(map(text.count, "([{-~")) > _MOST_NESTING


def _is_risky_import(text: str) -> bool:
    return (not text.startswith(("import", "from")) and _is_risky(text)) or text.count(".") > _MOST_DOTS
