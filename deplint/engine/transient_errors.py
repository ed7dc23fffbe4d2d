"""Failures that may be the machine's and not the file's, such as too little memory. What rests on one is not cached."""

_count = 0


def note_transient_error() -> None:
    global _count
    _count += 1


def transient_errors_so_far() -> int:
    return _count


def out_of_memory_in_parser() -> str:
    """The cause to give for a MemoryError from `ast.parse`, which is also how it refuses deep nesting."""
    note_transient_error()
    return "it is past the parser's limit of depth, or the machine ran out of memory"
