"""absl keeps one set of flags for the whole process: those of every module that is loaded, and its own."""

import ast
import re
from collections.abc import Iterator

from deplint.flags.finder import ProgramFinder
from deplint.flags.parsers.model import Action, Option, Parser, ParserLibrary
from deplint.flags.source import Unit, load_source
from deplint.pypi.names import is_stdlib, prefixes_of
from deplint.python.facts import read_facts
from deplint.python.imports import Timing
from deplint.tree.paths import ancestors, parent

ABSL_MAINS = ("absl.app.run", "absl.testing.absltest.main", "absl.testing.parameterized.absltest.main")

# Of absl.app, absl.logging and absl.testing, in absl-py 2.5.
_BUILTIN_SWITCHES = (
    *("help", "helpshort", "helpfull", "helpxml", "only_check_args", "only_check_flags", "pdb", "pdb_post_mortem"),
    *("run_with_pdb", "run_with_profiling", "use_cprofile_for_profiling"),
    *("logtostderr", "alsologtostderr", "showprefixforinfo"),
)
_BUILTIN_VALUE_FLAGS = (
    "flagfile",
    "undefok",
    "profile_file",
    "log_dir",
    "v",
    "verbosity",
    "logger_levels",
    "stderrthreshold",
)
_ABSLTEST_FLAGS = ("test_srcdir", "test_tmpdir", "test_random_seed", "test_randomize_ordering_seed", "xml_output_file")
_DEFINITION = re.compile(r"""\bDEFINE(_[a-z_]+)?\b(?:\(\s*(?:name\s*=\s*)?["']([\w.-]+)["']\s*,)?""")
_SHORT_NAME = re.compile(r"""\bshort_name\s*=\s*(?:["']([\w.-]+)["'])?""")
_LOADS_UNSEEN = re.compile(r"\b(?:import_module|__import__|exec_module|entry_points|exec)\(")
_ADDS_UNSEEN = re.compile(r"\bappend_flag_values\(|\bFLAGS\[[^]\n]*\]\s*=[^=]|\bset_gnu_getopt\(")


def is_absl_flag_helper(function: str) -> bool:
    """Return whether the function defines, checks or sets absl's flags without parsing any."""
    return function.startswith("absl.flags.") and not function.endswith((".FLAGS", ".FlagValues"))


def absl_parser(finder: ProgramFinder, entry: str, unit: Unit, node: ast.expr | ast.stmt) -> Parser:
    """Return a parser with the flags of the module `entry` and of all that it imports.

    An import in a function counts too, since it may run before the flags are parsed.
    """
    parser = Parser(ParserLibrary.ABSL, unit, node)
    parser.has_unknown_dests = True
    parser.options += [
        *map(_switch, _BUILTIN_SWITCHES),
        *(Option((f"--{name}",), name) for name in _BUILTIN_VALUE_FLAGS),
    ]
    packages = (finder.modules.file_at(folder, "") for folder in ancestors(parent(entry)) if folder)
    loaded = list(dict.fromkeys([entry, *(path for path in packages if path and path.endswith("__init__.py"))]))
    seen = set(loaded)
    for path in loaded:
        _add_definitions(parser, finder, path)
        for imported in _imported_by(parser, finder, path):
            if imported not in seen:
                seen.add(imported)
                loaded.append(imported)
        if parser.open_reason and not finder.settings.is_thorough:
            break
    return parser


def _switch(name: str) -> Option:
    return Option((f"--{name}", f"--no{name}"), name, Action.BOOLEAN)


def _add_definitions(parser: Parser, finder: ProgramFinder, path: str) -> None:
    source = load_source(finder.files, path)
    if source is None:
        parser.mark_incomplete(f"loads {path}, which cannot be read")
        return
    if _LOADS_UNSEEN.search(source.code):
        parser.mark_open(f"loads modules by name, in {path}")
    if _ADDS_UNSEEN.search(source.code):
        parser.mark_incomplete(f"is changed directly, in {path}")
    for found in (*_DEFINITION.finditer(source.text), *_SHORT_NAME.finditer(source.text)):
        is_short = found.re is _SHORT_NAME
        if not source.code[found.start()].isalpha() or (is_short and "DEFINE" not in source.code):
            continue
        name = found.groups()[-1]
        if name is None:
            parser.mark_incomplete(f"has a flag whose name is computed, in {path}")
        elif is_short or found[1] == "_alias":  # it may or may not be a switch
            parser.options.append(_switch(name)._replace(action=Action.CUSTOM))
        else:
            is_switch = found[1] in ("_bool", "_boolean")
            parser.options.append(_switch(name) if is_switch else Option((f"--{name}",), name))


def _imported_by(parser: Parser, finder: ProgramFinder, path: str) -> Iterator[str]:
    """Yield the files that the module imports, and mark the parser as open if it imports a third party."""
    facts = finder.files.shared(("imports", path), lambda: read_facts(finder.files, path))
    if facts.problem:
        parser.mark_incomplete(f"loads {path}, which cannot be read")
    for module, names, level, timing, *_ in facts.imports:
        if timing is Timing.TYPING or (not level and is_stdlib(module)):
            continue
        if not level and module.partition(".")[0] == "absl":
            if "testing" in f"{module} {names}":
                parser.options += [Option((f"--{name}",), name) for name in _ABSLTEST_FLAGS]
            continue
        wanted = [module, *prefixes_of(module), *(f"{module}.{name}".lstrip(".") for name in names)]
        places = [finder.imported(name, path, level) for name in wanted]
        members = places[len(places) - len(names) :]  # all that a package without `__init__.py` can give
        if places[0] is None or not (places[0].endswith(".py") or all(members)):
            parser.mark_open(f"is absl's, and {path} loads {module or 'a module'}, which may define flags")
        yield from (place for place in places if place and place.endswith(".py"))
