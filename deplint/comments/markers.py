"""The marker comments of other tools. deplint honours them, so that nothing has to be marked twice."""

import re
from collections.abc import Iterable, Iterator

# A comment without one of these is no marker, and is not kept.
MARKER_WORDS = ("@manual", "autodeps", "gazelle:", "pants:", "deptry:", "keep")
# Markers that may stand anywhere in a source, and not only beside an import.
WHOLE_FILE_WORDS = ("gazelle:", "autodeps")

# In a target's `tags` or `labels`.
UNMANAGED_TAG = "nofixdeps"
ALWAYS_NEEDED_TAG = "keep_dep"
_IGNORED_MODULE_TAG = "ignore_for_dep="

_MANUAL = re.compile(r"@manual\b(?:\s*=\s*[\"']?([^\s\"',]+))?")
_BARE_MANUAL = re.compile(r"@manual\b(?!\s*=)")
_NO_INFERENCE = "pants: no-infer-dep"
_ANNOTATION = re.compile(r"#\s*gazelle:(ignore|include_dep)\s+(.*)")
_DEPTRY_IGNORE = re.compile(r"deptry:\s*ignore(?:\s*\[([^\]]*)\])?")
_KEEP = re.compile(r"#\s*keep\s*(?::.*)?$|build_?cleaner:\s*keep|@manual\b|fixdeps:\s*keep")
_ABOUT_ORDER = re.compile(r"keep[ -]sorted|do not sort|leave-alone", re.I)
_ABOUT_THE_FILE = re.compile(r"gazelle:|@noautodeps", re.I)
# What a tool that exports a repository leaves of an entry that only the original has.
EXPORT_WORDS = re.compile(r" dep\d*,|copybara:uncomment|@oss-disable|@fb-only|(?i:on[_ -]?export)")
_EXPORTED_PATH = re.compile(r"#\s*(?://)?([\w./:+-]+) dep\d*,")
_TWO_WORDS = re.compile(r"#\s*([\w./:+-]+) ([\w-]+) dep\d*,\s*(?=#|$)")
_EXPORTED_LINE = re.compile(r"#\s*(?:copybara:uncomment(?:\(.*?\))?\s|@oss-disable\b|@fb-only\b)")
_MARKED_AT_ITS_END = re.compile(r"""#\s*["'][^"']+["'],?\s*#.*(?:@oss-disable|@fb-only|(?i:on[_ -]?export))""")
_EXPORTED_BLOCK = re.compile(r"copybara:uncomment_(begin|end)")
_PACKAGE_LINE = re.compile(r"^[ \t]*# package ([\w./:-]*\w)(?: (\w+),|,)?[ \t]*\r?$", re.M)
_QUOTED_LABEL = re.compile(r"""["']((?:[@\w.-]*//|:)[^"'\s]+)["']""")
_HEADER = re.compile(r"""(?:\s++|#.*+|"{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3})*+""")
_SAYS_GENERATED = re.compile(
    r"@generated\b|\bauto(?:matically|)[ _-]?generated|\bdo not (?:manually |hand[ -])?(?:edit|modify)\b"
    r"|\bgenerated (?:automatically|file|code)\b|\b(?:file|code) (?:is |was |has been )?generated\b"
    r"|^\W*generated (?:by|from|with|using)\b",
    re.IGNORECASE | re.MULTILINE,
)

# At the top of a file.


def says_it_is_generated(text: str) -> bool:
    """Return whether the comments and the docstring before the first statement say that a program writes the file."""
    header = _HEADER.match(text)
    return bool(header and _SAYS_GENERATED.search(header[0]))


# Beside an import.


def manual_labels(comment: str) -> list[str]:
    """Return each LABEL of `@manual=LABEL`."""
    return [label for label in _MANUAL.findall(comment) if label]


def waives_dep(comment: str) -> bool:
    """Return whether the comment says that the import needs no inferred dep."""
    return _NO_INFERENCE in comment or bool(_MANUAL.search(comment))


def waives_requirement(comment: str, deptry_codes: Iterable[str]) -> bool:
    """Return whether the comment says that the import needs no requirement.

    `@manual=LABEL` does not: it tells where the build finds a module, which does not help an installed wheel.
    """
    if _NO_INFERENCE in comment or _BARE_MANUAL.search(comment):
        return True
    found = _DEPTRY_IGNORE.search(comment)
    return found is not None and (not found[1] or any(code in found[1] for code in deptry_codes))


# Anywhere in a source.


def ignored_modules(comment: str) -> list[str]:
    return _annotated(comment, "ignore")


def included_labels(comment: str) -> list[str]:
    return _annotated(comment, "include_dep")


def _annotated(comment: str, name: str) -> list[str]:
    """Return the arguments of the Gazelle annotation `name`, if the comment is one."""
    found = _ANNOTATION.match(comment)
    return found[2].replace(",", " ").split() if found and found[1] == name else []


def leaves_file_alone(comment: str) -> bool:
    """Return whether the comment tells tools to skip the whole file, which may be a source or a build file."""
    return "@noautodeps" in comment


# In a build file.


def leaves_target_alone(comment: str) -> bool:
    return "@autodeps-skip" in comment


def keeps_entry(comment: str) -> bool:
    return bool(_KEEP.search(comment))


def exported_labels(comments: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Yield each label that an export tool turned into a comment, after that comment's position.

    An entry that somebody merely commented out is not yielded.
    """
    is_in_block = False
    for place, comment in comments:
        if edge := _EXPORTED_BLOCK.search(comment):
            is_in_block = edge[1] == "begin"
        elif path := _EXPORTED_PATH.match(_as_one_path(comment)):
            yield place, path[1] if path[1].startswith(":") else f"//{path[1]}"
        elif is_in_block or _EXPORTED_LINE.match(comment) or _MARKED_AT_ITS_END.match(comment):
            yield from ((place, label) for label in _QUOTED_LABEL.findall(comment))


def exported_packages(text: str) -> Iterator[tuple[int, str]]:
    """Yield the position and the label of each line such as `# package a/b:c`. Only in `deps` is that an entry."""
    for found in _PACKAGE_LINE.finditer(text) if "# package " in text else ():
        path, name = found.groups()
        yield found.start(), f"//{path}:{name}" if name and ":" not in path else f"//{path}"


def _as_one_path(comment: str) -> str:
    """Return the comment with a label that is written as two words joined into one path.

    `# a/b:c lib dep,` is the target `a/b:c` of `lib`, and `# big lib dep,` may be all of `big_lib`.
    """
    found = _TWO_WORDS.match(comment)
    if found is None:
        return comment
    first, second = found.groups()
    return f"# {second}/{first} dep," if "/" in first or ":" in first else f"# {first}_{second} dep,"


def speaks_of_order(comment: str) -> bool:
    """Return whether the comment is about the order of the whole list, and not about the entry below it."""
    return bool(_ABOUT_ORDER.search(comment))


def asks_for_sorting(comments: str) -> bool:
    return "keep sorted" in comments.lower()


def forbids_sorting(comments: str) -> bool:
    return "do not sort" in comments.lower()


def speaks_of_file(comments: str) -> bool:
    """Return whether the comments are about the whole file, and not about the statement below them."""
    return bool(_ABOUT_THE_FILE.search(comments))


def modules_ignored_by(tags: Iterable[str]) -> tuple[str, ...]:
    return tuple(tag.removeprefix(_IGNORED_MODULE_TAG) for tag in tags if tag.startswith(_IGNORED_MODULE_TAG))
