"""What setuptools is told to ship, in any of its three files."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from deplint.manifests.draft import Draft
from deplint.manifests.model import Code
from deplint.manifests.toml_node import TomlNode
from deplint.pypi.names import prefixes_of
from deplint.tree.paths import join


class Find(NamedTuple):
    """A call of `find_packages`, or its declarative form."""

    where: str
    include: Sequence[str]
    exclude: Sequence[str]
    namespaces: bool


def add_setuptools_code(
    draft: Draft, folders: Mapping[str, str], packages: Iterable[str | Find] | None, modules: Sequence[str]
) -> None:
    """Record the code that setuptools ships.

    `folders` is `package_dir`. Without packages or modules, setuptools ships all that those folders hold.
    """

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


def read_table(draft: Draft, table: TomlNode) -> None:
    folders = {name: folder.text() for name, folder in table["package-dir"].items()}
    packages: list[str | Find] | None = None
    if isinstance(table["packages"].value, dict):
        find = table["packages.find"]
        options = find["include"].texts(), find["exclude"].texts(), find["namespaces"].flag(default=True)
        places = find["where"].texts() or [folders.get("", "")]
        packages = [Find(where, *options) for where in places]
        folders = {"": places[0], **folders} if len(places) == 1 else folders
    elif table["packages"]:
        packages = [name.value for name in table["packages"].strings()]
    add_setuptools_code(draft, folders, packages, table["py-modules"].texts())
    draft.built_modules += [extension["name"].text() for extension in table["ext-modules"].elements()]
    # An empty list says that nothing is shipped: the project is run from its checkout.
    draft.is_code_open = bool(table["cmdclass"] or (not draft.code and (table["py-modules"] or table["packages"])))
    if table["include-package-data"]:
        draft.ships_sdist_files = table["include-package-data"].flag(default=True)
    draft.package_data += _globs_by_package(table["package-data"])
    draft.excluded_data += _globs_by_package(table["exclude-package-data"])
    # setuptools puts the files that its settings name into the sdist.
    sources = (source for _, source in table["dynamic"].items() if isinstance(source.value, dict))
    draft.other_data += [draft.locate(name) for source in sources for name in source["file"].texts()]


def _globs_by_package(table: TomlNode) -> list[tuple[str, str]]:
    lists = ((package, globs) for package, globs in table.items() if not isinstance(globs.value, dict))
    return [(package or "*", glob) for package, globs in lists for glob in globs.texts()]
