"""What Flit, uv, maturin and scikit-build ship. Each is given whole packages."""

from deplint.manifests.backends.common import default_module, dotted, named_code, patterns_in
from deplint.manifests.draft import Draft
from deplint.manifests.model import Code
from deplint.manifests.toml_node import TomlNode
from deplint.tree.paths import basename


def read_flit(draft: Draft, table: TomlNode) -> None:
    name = table["module.name"].text() or table["metadata.module"].text() or default_module(draft)
    draft.code += named_code(draft, name, ("", "src"))


def read_uv(draft: Draft, table: TomlNode) -> None:
    root = table["module-root"].text() if table["module-root"] else "src"
    excluded = patterns_in(table["source-exclude"]) + patterns_in(table["wheel-exclude"])
    # An anchored pattern must match the file itself: one that names a folder leaves out nothing.
    never = [f"**/{pattern}" for pattern in excluded if not pattern.startswith("/")]
    never += [pattern for pattern in excluded if pattern.startswith("/") and pattern.endswith((".py", "*"))]
    names = table["module-name"].texts()
    if not names and table["namespace"].flag(default=False):
        draft.code.append(Code(draft.locate(root), never=never))
    for name in names or [default_module(draft)]:
        draft.code += [code._replace(never=never) for code in named_code(draft, name, [root])]


def read_maturin(draft: Draft, table: TomlNode) -> None:
    draft.code += [Code(draft.locate(folder)) for folder in table["python-source"].texts() if folder != "."]
    draft.built_modules += table["module-name"].texts()
    draft.is_code_open = True


def read_scikit_build(draft: Draft, table: TomlNode) -> None:
    packages = table["wheel.packages"]
    if isinstance(packages.value, dict):
        draft.code += [Code(draft.locate(folder.text()), dotted(name)) for name, folder in packages.items()]
    else:
        draft.code += [Code(path, dotted(basename(path))) for path in map(draft.locate, packages.texts())]
    draft.is_code_open = True  # CMake may install anything
