"""Compare deplint with Gazelle, on the Python testdata of a rules_python checkout. Exits with 1 on any difference.

Each case is copied with `BUILD.out` as `BUILD`. What is expected is worked out here from the case's own files, with
the standard library's `ast`, and never from what deplint says:

- A case is consistent when Gazelle is expected to succeed on it, every `.py` file that its Python targets list
  exists, and it lacks no dep for a relative import, which Gazelle by default does not resolve. It must then give no
  missing dep.
- A dep is imported when it is a literal in `deps` or `pyi_deps` of a Python rule, and a source of that rule
  imports a module that the dep provides: by a file in its `srcs`, by a `gazelle:resolve` directive, or by the
  manifest. An import that an annotation or a directive tells Gazelle to ignore does not count. Deleting any one such
  dep must be reported, under `--strict`, by a new finding that names it.
"""

import argparse
import ast
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

import deplint

MISSING = ("missing-dep", "missing-third-party-dep")
REPORTING = (*MISSING, "indirect-dep", "missing-soft-dep")


class Rule(NamedTuple):
    build_file: Path
    label: str
    srcs: list[Path]
    deps: list[ast.Constant]


def lay_out(case: Path, root: Path) -> None:
    shutil.copytree(case, root)
    for path in root.rglob("BUILD*.in"):
        path.with_name("BUILD").write_bytes(path.read_bytes())
    for path in root.rglob("BUILD*.out"):
        path.replace(path.with_name("BUILD"))


def literals(node: ast.expr | None) -> list[ast.Constant]:
    return [item for item in node.elts if isinstance(item, ast.Constant)] if isinstance(node, ast.List) else []


def package_of(build_file: Path, root: Path) -> str:
    return "/".join(build_file.parent.relative_to(root).parts)


def python_rules(root: Path) -> Iterator[Rule]:
    for path in sorted(root.rglob("BUILD")):
        for statement in ast.parse(path.read_bytes()).body:
            call = getattr(statement, "value", None)
            given = {keyword.arg: keyword.value for keyword in getattr(call, "keywords", ())}
            srcs = [path.parent / literal.value.lstrip(":") for literal in literals(given.get("srcs"))]
            if any(src.suffix == ".py" for src in srcs) and ast.unparse(call.func) not in ("filegroup", "genrule"):
                deps = literals(given.get("deps")) + literals(given.get("pyi_deps"))
                yield Rule(path, f"//{package_of(path, root)}:{given['name'].value}", srcs, deps)


def inconsistency(root: Path, rules: list[Rule]) -> str | None:
    expectation = (yaml.safe_load((root / "test.yaml").read_text()) or {}).get("expect") or {}
    if expectation.get("exit_code"):
        return "Gazelle is expected to fail"
    for src in (src for rule in rules for src in rule.srcs):
        if src.suffix == ".py" and not src.is_file():
            return f"{src.relative_to(root).as_posix()} is listed and does not exist"
    for rule in rules:
        if "true" not in directives(rule.build_file.parent, root, "python_experimental_allow_relative_imports"):
            owned = {src for other in rules if other is rule or lists(rule, other, root) for src in other.srcs}
            for src in rule.srcs:
                if any(path.is_file() and path not in owned for path in relative_imports(src)):
                    return f"Gazelle passes over a relative import of {rule.label}, which does lack the dep"
    return None


def lists(user: Rule, dep: Rule, root: Path) -> bool:
    return any(full_label(literal.value, package_of(user.build_file, root)) == dep.label for literal in user.deps)


def relative_imports(src: Path) -> Iterator[Path]:
    for node in ast.walk(parse_loosely(src.read_text() if src.is_file() else "")):
        if isinstance(node, ast.ImportFrom) and node.level and node.module:
            yield src.parents[node.level - 1] / f"{node.module.replace('.', '/')}.py"


def full_label(text: str, package: str) -> str:
    if text.startswith(":"):
        return f"//{package}{text}"
    return text if ":" in text else f"{text}:{text.rpartition('/')[2].lstrip('@')}"


def directives(folder: Path, root: Path, name: str) -> Iterator[str]:
    for above in (folder, *folder.parents):
        if above.is_relative_to(root) and (above / "BUILD").is_file():
            yield from re.findall(rf"#\s*gazelle:{name} +(.*\S)", (above / "BUILD").read_text())


def imported_names(src: Path, root: Path) -> Iterator[str]:
    """Yield the names that the file imports. `from a import b` gives both `a` and `a.b`."""
    text = src.read_text() if src.is_file() else ""
    ignored = [
        *re.findall(r"#\s*gazelle:ignore +(.*)", text),
        *directives(src.parent, root, "python_ignore_dependencies"),
    ]
    ignored = " ".join(ignored).replace(",", " ").split()
    for node in ast.walk(parse_loosely(text)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name not in ignored)
        elif isinstance(node, ast.ImportFrom):
            above = src.relative_to(root).parts[: -node.level] if node.level else ()
            module = ".".join([*above, *filter(None, [node.module])])
            names = [f"{module}.{alias.name}".lstrip(".") for alias in node.names]
            if module not in ignored and (names := [name for name in names if name not in ignored]):
                yield from (module, *names)


def parse_loosely(text: str) -> ast.Module:
    try:
        return ast.parse(text)
    except SyntaxError:  # newer syntax than the running Python's
        return ast.parse("\n".join(re.findall(r"(?m)^(?:import|from) [\w., ]+$", text)))


def provided_modules(label: str, user: Rule, rules: list[Rule], root: Path) -> Iterator[str]:
    """Yield a regular expression for each module that the label provides."""
    folder = user.build_file.parent
    for src in (src for rule in rules if rule.label == label for src in rule.srcs):
        parts = [part for part in src.relative_to(root).with_suffix("").parts if part != "__init__"]
        # Any folder above the file may be an import root.
        yield from (re.escape(".".join(parts[start:])) for start in range(len(parts)))
    for words in map(str.split, directives(folder, root, "resolve")):
        if full_label(words[-1], package_of(user.build_file, root)) == label:
            yield re.escape(words[-2]) + r"(\..*)?"
    for path in (path for path in root.rglob("gazelle_python.yaml") if folder.is_relative_to(path.parent)):
        manifest = (yaml.safe_load(path.read_text()) or {}).get("manifest") or {}
        for module, distribution in (manifest.get("modules_mapping") or {}).items():
            if label.startswith("@") and squeezed(distribution) in map(squeezed, re.split("[/:]", label)[1:]):
                yield re.escape(module) + r"(\..*)?"


def squeezed(name: str) -> str:
    return re.sub(r"[-_.]", "", name.lower())


def imported_deps(rule: Rule, rules: list[Rule], root: Path) -> Iterator[tuple[ast.Constant, str]]:
    imported = {name for src in rule.srcs for name in imported_names(src, root)}
    for dep in rule.deps:
        label = full_label(dep.value, package_of(rule.build_file, root))
        patterns = provided_modules(label, rule, rules, root)
        if any(re.fullmatch(pattern, name) for pattern in patterns for name in imported):
            yield dep, label


def findings(root: Path, rules: tuple[str, ...]) -> list:
    return list(deplint.check(root=root, select=rules, cache=False, jobs=1).findings)


def findings_without(dep: ast.Constant, rule: Rule, root: Path) -> list:
    original = rule.build_file.read_bytes()
    lines = original.splitlines(keepends=True)
    line = lines[dep.lineno - 1]
    lines[dep.lineno - 1] = line[: dep.col_offset] + line[dep.end_col_offset :].removeprefix(b",")
    rule.build_file.write_bytes(b"".join(lines))
    try:
        return findings(root, REPORTING)
    finally:
        rule.build_file.write_bytes(original)


def score_workspace(root: Path, rules: list[Rule]) -> tuple[list[str], list[str | None]]:
    """Return the false alarms and, for each imported dep, the rule that reports its deletion."""
    alarms = findings(root, MISSING)
    for alarm in alarms:
        print(f"{root.name}: false alarm at {alarm.path}:{alarm.line}: {alarm.message}")
    known = {finding.identity for finding in findings(root, REPORTING)}
    reporters = []
    for rule in rules:
        for dep, label in imported_deps(rule, rules, root):
            new = [finding for finding in findings_without(dep, rule, root) if finding.identity not in known]
            naming = [
                finding
                for finding in new
                if finding.target == rule.label and full_label(finding.dep or "", "") == label
            ]
            reporters.append(naming[0].rule if naming else None)
            if not naming:
                print(f"{root.name}: deleting {dep.value} from {rule.label} gives {[(f.rule, f.dep) for f in new]}")
    return alarms, reporters


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path, metavar="CHECKOUT")
    cases = sorted((parser.parse_args().checkout / "gazelle/python/testdata").glob("*/test.yaml"))
    if not cases:
        parser.error("CHECKOUT has no cases in gazelle/python/testdata")
    consistent, listed, alarms, reporters = 0, 0, [], []
    with tempfile.TemporaryDirectory() as scratch:
        for case in (path.parent for path in cases):
            root = Path(scratch).resolve() / case.name
            lay_out(case, root)
            rules = list(python_rules(root))
            if reason := inconsistency(root, rules):
                print(f"{case.name}: left out, since {reason}")
                continue
            more_alarms, more_reporters = score_workspace(root, rules)
            consistent += 1
            listed += sum(len(rule.deps) for rule in rules)
            alarms += more_alarms
            reporters += more_reporters
    by_rule = ", ".join(f"{reporters.count(name)} {name}" for name in REPORTING)
    print(f"{consistent} of {len(cases)} cases are consistent: {len(alarms)} false alarms")
    print(f"{len(reporters)} of their {listed} deps are imported: {reporters.count(None)} missed; {by_rule}")
    return 1 if alarms or None in reporters else 0


if __name__ == "__main__":
    sys.exit(main())
