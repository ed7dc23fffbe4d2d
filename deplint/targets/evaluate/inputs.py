"""From one build file to all that its targets are built from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.starlark.budget import LimitError
from deplint.starlark.unions import is_select
from deplint.starlark.values import Source, Value, leaves, strings_in
from deplint.targets.evaluate import call_inputs, natives
from deplint.targets.evaluate.coercion import has_unknown, strings_of
from deplint.targets.evaluate.defaults import inherited_defaults
from deplint.targets.evaluate.host import Evaluation, RuleCall
from deplint.targets.evaluate.loader import find_loaded_file, read_source
from deplint.targets.evaluate.outline import (
    Outline,
    Statement,
    code_digest,
    digest,
    names_in,
    outline_of,
    syntax_digest,
)
from deplint.targets.evaluate.serialized import UNSURE, serialized
from deplint.targets.evaluate.used_code import CodeReader, UsedCode
from deplint.targets.globs import glob_matcher
from deplint.targets.inputs import CallShape, ImplicitInputs, PackageInputs, TargetInputs
from deplint.targets.labels import is_label
from deplint.targets.language.lookup import language_at
from deplint.targets.model import ANY_FILE
from deplint.targets.workspaces import Layout
from deplint.tree.paths import ancestors, is_under, join, parent, relative

_NOT_GROUPS = (":__pkg__", ":__subpackages__", "//visibility:public", "//visibility:private")
_USUAL_SUFFIXES = (".py", "_main.py")  # a macro from outside the checkout may take these files unasked
_LISTS_TAKEN = {"exports_files": 1, "glob": 1, "licenses": 1, "package": 0}
_UNITED = ("named", "words", "conditions", "rules", "possible_files", "possible_deps", "outputs", "tags")


def evaluate_inputs(files: Files, path: str, layout: Layout) -> PackageInputs:
    """Return the inputs of a package. Of one that cannot be evaluated, only its code is known."""
    try:
        source = read_source(files, path)
        evaluation = Evaluation(files, layout, source, inherited_defaults(files, layout, parent(path)).arguments)
        with evaluation.vm.budget.in_force():
            return _Reader(files, layout, source, evaluation).package()
    except (UnreadableError, LimitError, RecursionError):
        read = CodeReader(files, layout).with_its_loads(path)
        return PackageInputs(read=read, code=digest([code_digest(files, loaded) for loaded in read]))


class _Reader:
    def __init__(self, files: Files, layout: Layout, source: Source, evaluation: Evaluation) -> None:
        self._files = files
        self._layout = layout
        self._folder = parent(source.path)
        self._evaluation = evaluation
        self._calls = [call for call in evaluation.calls if call.is_named and call.frames]
        self._code = CodeReader(files, layout)
        self._outline = Outline(source)
        self._outline.loads = self._implicit_loads() | self._outline.loads
        self._defaults = "".join(serialized(evaluation.defaults))
        self._statements = {
            line: statement
            for statement in self._outline.statements
            for line in range(statement.node.lineno, (statement.node.end_lineno or 0) + 1)
        }
        self._statement_code: dict[Statement, UsedCode] = {}
        self._select_keys: dict[Statement, set[str]] = {}  # that each statement has used so far
        self._rules: dict[str, UsedCode] = {}
        self._macro_files: dict[str, list[str]] = {}  # by the key of a rule
        self._target_names = {str(call.kwargs["name"]) for call in self._calls}

    def _implicit_loads(self) -> dict[str, tuple[str, str]]:
        """Return the label and the symbol behind each name that every build file has without a `load`."""
        workspace = self._layout.workspace_of(self._folder)
        loads: dict[str, tuple[str, str]] = {}
        for text in workspace.implicit_loads if workspace else ():
            label = text if "//" in text else f"//{text}"
            found = find_loaded_file(self._files, self._layout, label, self._outline.path)
            if outline := found and outline_of(self._files, found[0]):
                loads |= {name: (label, name) for name in (*outline.loads, *outline.definitions)}
        return loads

    def package(self) -> PackageInputs:
        evaluation = self._evaluation
        variants: dict[str, list[TargetInputs]] = {}
        for call in self._calls:
            variants.setdefault(str(call.kwargs["name"]), []).append(self._target(call))
        targets = {name: _merge_variants(found) for name, found in variants.items()}
        loaded = sorted(evaluation.loaded_paths - {self._outline.path})
        outlines = [outline for path in loaded if (outline := outline_of(self._files, path))]
        outside_loads = sorted(set(self._outside_loads([self._outline, *outlines])))
        defaults_files = filter(self._files.listed_file, self._defaults_files())
        inherited = [path for first in defaults_files for path in self._code.with_its_loads(first)]
        inputs = PackageInputs(
            targets,
            {name: sorted(code.labels) for name, code in self._rules.items() if code.labels},
            self._visible_files(targets) if self._layout.dialect.takes_bare_names else {},
            read=[self._outline.path, *sorted({*loaded, *inherited, *self._defaults_files()})],
            outside_loads=sorted({label for label, _ in outside_loads}),
            inherited=digest([code_digest(self._files, path) for path in inherited]),
            unchecked_code=self._unchecked_code(targets, outlines),
            shapes=[*self._shapes(), *(CallShape(" ".join(load)) for load in outside_loads)],
            mistakes=sorted({*evaluation.nameless_rules, *self._wrong_functions()}),
            repeats=sorted(set(self._repeats(targets))),
            is_whole=True,
        )
        is_lost = any(not call.is_named and call.frames and call.is_effect for call in evaluation.calls)
        problems = (evaluation.vm.failures, evaluation.unknown_calls, evaluation.unreadable, evaluation.too_costly)
        if not is_lost and not any(problems):
            return inputs
        code = self._code.of_statements(self._outline, self._outline.statements)
        return inputs._replace(is_whole=False, code=code.digest, labels=sorted(code.labels))

    def _unchecked_code(self, targets: dict[str, TargetInputs], loaded: list[Outline]) -> dict[str, str]:
        macros = {rule for target in targets.values() if target.is_macro for rule in target.rules}
        return {
            self._outline.path: self._outline.invalid_code_digest,
            **{outline.path: outline.unchecked_digest + outline.invalid_code_digest for outline in loaded},
            **{name: self._rules[name].digest for name in sorted(macros)},
        }

    def _shapes(self) -> list[CallShape]:
        language = language_at(self._files, self._layout, self._folder)
        return sorted({shape for call in self._calls for shape in call_inputs.shapes(call, language)})

    def _defaults_files(self) -> list[str]:
        """Return the paths at which a file would set defaults for the package."""
        return [join(folder, name) for folder in ancestors(self._folder) for name in self._layout.dialect.package_files]

    def _outside_loads(self, outlines: Iterable[Outline]) -> Iterator[tuple[str, str]]:
        for outline in outlines:
            for label, symbol in outline.loads.values():
                if not find_loaded_file(self._files, self._layout, label, outline.path):
                    yield label, symbol

    def _visible_files(self, targets: dict[str, TargetInputs]) -> dict[str, list[str]]:
        """Return the visibility of each file that is exported, or else that a target names, as Bazel has it."""
        default = list(strings_in(self._evaluation.defaults.get("default_visibility")))
        names = (text.removeprefix(":") for target in targets.values() for text in target.named)
        visible = {name: default for name in names if not is_label(name) and name not in targets}
        for exported, visibility in self._evaluation.exported_files:
            patterns = [self._layout.dialect.public] if visibility is None else list(strings_in(visibility))
            visible |= dict.fromkeys((*strings_in(exported), *[ANY_FILE] * has_unknown(exported)), patterns)
        return {str(name): patterns for name, patterns in visible.items() if name not in targets}

    def _wrong_functions(self) -> Iterator[str]:
        """Yield each function of the build tool that is called without its list, or with too many arguments."""
        for frames, name, kwargs in self._evaluation.nameless_calls:
            lists = len(frames[-1].node.args) + len(kwargs.keys() & {"srcs", "include"})
            if lists != _LISTS_TAKEN.get(name, lists):
                yield f"{name} with {lists} lists"
        if any(isinstance(names, str) for names, _ in self._evaluation.exported_files):
            yield "exports_files with a string"

    def _repeats(self, targets: dict[str, TargetInputs]) -> Iterator[str]:
        if not self._layout.dialect.takes_bare_names:
            return  # in Buck, files and outputs have no labels, and a list may have a label twice
        exported = [name for names, _ in self._evaluation.exported_files for name in leaves(names)]
        outputs = [output for name, target in targets.items() for output in target.outputs if output != name]
        counts = Counter([*targets, *outputs, *(name for name in exported if isinstance(name, str))])
        yield from (name for name, count in counts.items() if count > 1)
        yield from (label for call in self._calls for label in call_inputs.repeated_labels(call))

    def _target(self, call: RuleCall) -> TargetInputs:
        statement = self._statements[call.frames[0].node.lineno]
        if statement not in self._statement_code:
            self._statement_code[statement] = self._code.of_statements(self._outline, [statement])
        code = self._statement_code[statement]
        rule = self._rule(call, code)
        # A `select` does not show its keys once it is a value, and a macro may give that to several targets.
        keys = self._select_keys.setdefault(statement, set())
        keys.update(map(str, call.conditions))
        pieces = self._arguments(call)
        has_select = any(map(is_select, call.frames[-1].kwargs.values()))
        is_configurable = call.is_conditional or has_select or UNSURE in pieces
        inputs = list(call_inputs.named_inputs(call))
        named = [*(text for text, is_name in inputs if is_name), *self._package_groups(call)]
        target = TargetInputs(
            arguments=digest(pieces),
            code=digest((self._rules[rule].digest, sorted(keys), code.digest if is_configurable else code.conditions)),
            named=list(dict.fromkeys(named)),
            words=list(dict.fromkeys(text for text, is_name in inputs if not is_name)),
            conditions=sorted(keys | code.keys if code.has_select else keys),
            rules=[rule],
            possible_files=sorted(set(self._linked_folders(code))),
            implicit_inputs=call_inputs.implicit_inputs(call),
            outputs=call_inputs.outputs(call),
            tags=strings_of(call.kwargs, "tags", "labels"),
            has_unknown_deps=call_inputs.has_unknown_deps(call),
            is_macro=call_inputs.is_macro(call),
        )
        return self._with_inputs_of_macro(target, call.kwargs["name"], rule) if target.is_macro else target

    def _arguments(self, call: RuleCall) -> list[str]:
        """Return the pieces of a text that differs whenever the values of the target's attributes do."""
        frame = call.frames[-1]
        stated = {key: value for key, value in sorted(call.kwargs.items()) if value is not None}
        # A dict of numbers or booleans has been read as the list of its keys.
        stated |= {
            key: value for key, value in frame.kwargs.items() if type(value) is dict and type(stated.get(key)) is list
        }
        return [call.kind, call.rule.source, self._defaults, *serialized(stated), *map(syntax_digest, frame.node.args)]

    def _package_groups(self, call: RuleCall) -> list[str]:
        if self._layout.dialect.private is None:
            return []
        visibility: Value = call.kwargs.get("visibility") or self._evaluation.defaults.get("default_visibility")
        return [str(text) for text in strings_in(visibility) if not text.endswith(_NOT_GROUPS)]

    def _rule(self, call: RuleCall, of_statement: UsedCode) -> str:
        """Return the key in `_rules` of the code of the rule, or of the macro that was not evaluated."""
        frame = call.frames[-1]
        wrapped = self._layout.dialect.wrapped_rule(list(frame.kwargs))
        callees = [
            frame.node.func,
            *(keyword.value for keyword in frame.node.keywords if wrapped and keyword.arg == wrapped),
        ]
        names = sorted(names_in(callees) - {"native"})
        is_in_build_file = frame.source.path == self._outline.path
        outline = self._outline if is_in_build_file else outline_of(self._files, frame.source.path)
        if outline is None or not (is_in_build_file or all(map(outline.binds, names))):
            # It is a parameter or a local variable, so it may come from anywhere on the way.
            key = f"{call.kind} {of_statement.digest}"
            self._rules[key] = of_statement
            return key
        key = f"{call.kind} {outline.path} {' '.join(names)}"
        if key not in self._rules:
            self._rules[key] = self._code.of_names(outline, names)
        return key

    def _with_inputs_of_macro(self, target: TargetInputs, name: str, rule: str) -> TargetInputs:
        """Return the target with what its macro may take by a glob or a name in its code, or by adding to `name`."""
        derived = {name + suffix for suffix in (*self._rules[rule].suffixes, *_USUAL_SUFFIXES)}
        if rule not in self._macro_files:
            self._macro_files[rule] = self._files_in_code(self._rules[rule])
        beside = (join(self._folder, file) for file in derived & self._file_names)
        return target._replace(
            possible_files=sorted({*target.possible_files, *self._macro_files[rule], *beside}),
            possible_deps=sorted(derived & self._target_names),
        )

    def _files_in_code(self, code: UsedCode) -> list[str]:
        names = list(code.file_names)
        if code.patterns:
            vm, patterns = self._evaluation.vm, sorted(code.patterns)
            names += strings_in(natives.glob(vm, self._files, self._layout, self._folder, [patterns], {}))
        return list(filter(self._files.listed_file, (join(self._folder, name) for name in names)))

    @cached_property
    def _file_names(self) -> set[str]:
        return set(self._files.listing(self._folder).files)

    def _linked_folders(self, code: UsedCode) -> Iterator[str]:
        """Yield the links to folders that a glob may enter. The build tool follows them, and the evaluator does not."""
        for link in self._folder_links if code.patterns else ():
            inside = relative(link, self._folder)
            for pattern in code.patterns:
                folders = pattern.split("/")[: inside.count("/") + 1]
                is_deeper = pattern.count("/") > inside.count("/")
                if ("**" in folders or is_deeper) and glob_matcher("/".join(folders))(inside):
                    yield link

    @cached_property
    def _folder_links(self) -> list[str]:
        links = (link for link in self._files.links if is_under(link, self._folder))
        return [link for link in links if self._files.is_folder(link)]


def _merge_variants(variants: list[TargetInputs]) -> TargetInputs:
    """Return inputs that cover the variants of one name, such as those for different platforms."""
    if len(variants) == 1:
        return variants[0]
    united = {field: [text for variant in variants for text in getattr(variant, field)] for field in _UNITED}
    return TargetInputs(
        digest([variant.arguments for variant in variants]),
        digest([variant.code for variant in variants]),
        implicit_inputs=max((variant.implicit_inputs for variant in variants), key=list(ImplicitInputs).index),
        has_unknown_deps=any(variant.has_unknown_deps for variant in variants),
        is_macro=any(variant.is_macro for variant in variants),
        **{field: list(dict.fromkeys(texts)) for field, texts in united.items()},
    )
