"""Which code each build backend is told to ship."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from deplint.errors import DeplintError
from deplint.pypi.names import prefixes_of
from deplint.requirements.manifests.draft import Draft
from deplint.requirements.manifests.model import Code
from deplint.requirements.manifests.toml_node import TomlNode
from deplint.tree.paths import basename, is_under, join, relative
from deplint.tree.patterns import matcher


class Find(NamedTuple):
    """setuptools' search for packages."""

    where: str
    include: Sequence[str]
    exclude: Sequence[str]
    namespaces: bool


def add_setuptools_code(
    draft: Draft, folders: Mapping[str, str], packages: Iterable[str | Find] | None, modules: Sequence[str]
) -> None:
    """`folders` is `package_dir`. Without packages or modules, setuptools ships all that those folders hold."""

    def path_of(name: str) -> str:
        mapped = next((prefix for prefix in prefixes_of(name) if prefix in folders), "")
        rest = name[len(mapped) :].strip(".").replace(".", "/")
        return join(draft.locate(folders.get(mapped, "")), rest)

    for package in packages or ():
        if isinstance(package, str):
            name = package.replace("/", ".")
            draft.code.append(Code(path_of(name), name, is_recursive=False))
        else:
            where, include, exclude, namespaces = package
            draft.code.append(
                Code(draft.locate(where), "", include or ["*"], exclude, needs_init=not namespaces, has_modules=False)
            )
    draft.code += [Code(path_of(name) + ".py", name) for name in modules]
    if packages is None and not modules:
        draft.code += [Code(path_of(name), name) for name in folders if name or path_of(name) != draft.folder]


def read_layout(draft: Draft, tool: TomlNode) -> None:
    _read_setuptools(draft, tool["setuptools"])
    _read_hatch(draft, tool["hatch.build"])
    for package in tool["poetry.packages"].elements():
        _add_pattern(draft, join(package["from"].text(), package["include"].text()), [package["from"].text()])
    _leave_out(draft, tool["poetry.exclude"], anchored=True)
    pdm = tool["pdm.build"]
    for pattern in pdm["includes"].texts():
        _add_pattern(draft, pattern, [pdm["package-dir"].text() or "src"])
    if pdm["package-dir"].text() and not pdm["includes"]:
        draft.code.append(Code(draft.locate(pdm["package-dir"].text()), has_modules=False))
    _leave_out(draft, pdm["excludes"], anchored=True)
    if pdm["excludes"]:  # a file that is named outright wins over a pattern
        named = set(pdm["includes"].texts()) - set(pdm["excludes"].texts())
        draft.unshipped += sorted(f"!/{path}" for path in named if re.fullmatch(r"\w[\w/-]*\.py", path))
    _add_modules(draft, tool["flit.module.name"].texts() + tool["flit.metadata.module"].texts(), ["", "src"])
    uv = tool["uv.build-backend"]
    if uv:
        names = uv["module-name"].texts() or [draft.name.replace("-", "_")]
        _add_modules(draft, names, uv["module-root"].texts() or ["src"])
        _leave_out(draft, uv["source-exclude"], anchored=False)
        _leave_out(draft, uv["wheel-exclude"], anchored=False)
    draft.code += [Code(draft.locate(folder)) for folder in tool["maturin.python-source"].texts() if folder != "."]
    draft.built_modules += tool["maturin.module-name"].texts()
    draft.built_modules += [each["name"].text() for each in tool["setuptools.ext-modules"].elements()]
    if isinstance(tool["scikit-build.wheel.packages"].value, list):
        _add_folders(draft, tool["scikit-build.wheel.packages"].texts())


def _read_setuptools(draft: Draft, table: TomlNode) -> None:
    folders = {name: folder.text() for name, folder in table["package-dir"].items()}
    packages: list[str | Find] | None = None
    if isinstance(table["packages"].value, dict):
        find = table["packages.find"]
        options = find["include"].texts(), find["exclude"].texts(), find["namespaces"].flag(default=True)
        packages = [Find(where, *options) for where in find["where"].texts() or [folders.get("", "")]]
    elif table["packages"]:
        packages = [name.value for name in table["packages"].strings()]
    add_setuptools_code(draft, folders, packages, table["py-modules"].texts())


def _read_hatch(draft: Draft, build: TomlNode) -> None:
    def option(name: str) -> TomlNode:
        return build["targets.wheel"][name] or build[name]

    sources = option("sources")
    roots = [name for name, _ in sources.items()] if isinstance(sources.value, dict) else sources.texts()
    if option("packages") and not option("only-include"):
        _add_folders(draft, option("packages").texts())
    else:
        for pattern in option("only-include").texts() or option("include").texts():
            _add_pattern(draft, pattern, [*roots, "src"])
    _leave_out(draft, option("exclude"), anchored=False)
    forced = (destination.text().strip("/") for _, destination in option("force-include").items())
    draft.built_modules += [path.removesuffix(".py").replace("/", ".") for path in forced]


def _add_folders(draft: Draft, folders: list[str]) -> None:
    draft.code += [Code(path, basename(path).removesuffix(".py")) for path in map(draft.locate, folders)]


def _add_modules(draft: Draft, names: list[str], roots: list[str]) -> None:
    for name in names:
        paths = (draft.locate(join(root, name.replace(".", "/"))) for root in roots)
        draft.code += [Code(path + suffix, name) for path in paths for suffix in ("", ".py")]


def _add_pattern(draft: Draft, pattern: str, roots: list[str]) -> None:
    """Ship the folder in front of a pattern's first wildcard, unless the pattern is for data files."""
    if pattern.startswith("!") or re.search(r"\*\.(?!py$)\w+$", pattern):
        return
    path = join("", re.sub(r"[^/]*[*?\[].*", "", pattern).strip("/"))
    root = next((root for root in (join("", each) for each in roots) if root and is_under(path, root)), "")
    if path:
        draft.code.append(Code(draft.locate(path), relative(path, root).removesuffix(".py").replace("/", ".")))


def _leave_out(draft: Draft, patterns: TomlNode, *, anchored: bool) -> None:
    for each in patterns.elements():
        if isinstance(each.value, str):
            pattern = "/" + each.value.removeprefix("./").lstrip("/") if anchored else each.value
            try:
                matcher((pattern,))
                draft.unshipped.append(pattern)
            except DeplintError:
                each.complain("is not a valid path pattern")
