"""A generated repository whose build files are right, and random changes to its sources that keep the imports right."""

import random
from dataclasses import dataclass, field
from pathlib import Path

WORDS = [
    "cart",
    "price",
    "tax",
    "stock",
    "till",
    "order",
    "refund",
    "coupon",
    "ledger",
    "invoice",
    "basket",
    "receipt",
    "parcel",
    "route",
    "depot",
    "label",
]
STYLES = ("each", "each", "each", "one", "glob")  # a target for each file, or one library for the folder


@dataclass(eq=False)
class Module:
    layer: int  # the number of its folder: nothing imports from a higher one, so no layout of targets has a cycle
    name: str
    role: str
    imports: list["Module"] = field(default_factory=list)
    number: int = 0  # within a folder, it imports only lower ones

    @property
    def folder(self) -> str:
        return f"gen/{'north' if self.layer % 2 else 'south'}/p{self.layer}"

    @property
    def text(self) -> str:
        lines = [f"from {module.folder.replace('/', '.')} import {module.name}" for module in self.imports]
        lines += (f"VALUE_{self.number}_{index} = 'what only module number {self.number} has'" for index in range(6))
        lines += ["if __name__ == '__main__':", "    print('ran')"] * (self.role == "binary")
        return "\n".join(lines) + "\n"


class Repository:
    def __init__(self, seed: int, packages: int, *, is_buck: bool = False) -> None:
        self._random = random.Random(seed)
        self._is_buck = is_buck
        self._numbers = iter(range(1, 1_000_000))
        self._layers = list(range(0, 3 * packages, 3))  # the gaps are for new folders
        self._styles = {layer: self._random.choice(STYLES) for layer in self._layers}
        self.modules: list[Module] = []
        for layer in self._layers:
            for role in ["library"] * self._random.randint(2, 4) + ["test", self._random.choice(("test", "binary"))]:
                self._add(layer, role)
        self.build_files = dict(item for layer in self._layers for item in self._build_files(layer))

    def write_sources(self, root: Path) -> None:
        for path in root.glob("gen/**/*.py"):
            path.unlink()
        for module in self.modules:
            (root / module.folder).mkdir(parents=True, exist_ok=True)
            (root / module.folder / f"{module.name}.py").write_text(module.text)

    def change(self, count: int) -> None:
        changes = (self._add_file, self._add_file, self._rename, self._move, self._delete, self._change_imports)
        for _ in range(count):
            self._random.choice(changes)(self._random.choice(self.modules))

    def _name(self, role: str) -> str:
        return f"{self._random.choice(WORDS)}{next(self._numbers)}{'_test' * (role == 'test')}"

    def _below(self, module: Module) -> list[Module]:
        libraries = (other for other in self.modules if other.role == "library")
        return [other for other in libraries if (other.layer, other.number) < (module.layer, module.number)]

    def _add(self, layer: int, role: str) -> Module:
        module = Module(layer, self._name(role), role, number=next(self._numbers))
        below = self._below(module)
        module.imports = self._random.sample(below, min(len(below), self._random.randint(0, 3)))
        self.modules.append(module)
        return module

    def _add_file(self, near: Module) -> None:
        layer = near.layer + (self._random.random() < 0.25)
        new = self._add(layer, self._random.choice(("library", "library", "test", "binary")))
        users = [user for user in self.modules if new in self._below(user)]
        for user in self._random.sample(users, min(len(users), 2)):
            user.imports.append(new)

    def _rename(self, module: Module) -> None:
        module.name = self._name(module.role)

    def _move(self, module: Module) -> None:
        old = module.layer
        module.layer = max(0, old + self._random.choice((-3, -1, 1, 3)))
        if not all(imported in self._below(user) for user in self.modules for imported in user.imports):
            module.layer = old

    def _delete(self, module: Module) -> None:
        self.modules.remove(module)
        for user in self.modules:
            user.imports = [imported for imported in user.imports if imported is not module]

    def _change_imports(self, module: Module) -> None:
        below = self._below(module)
        module.imports = list(dict.fromkeys(module.imports[1:] + self._random.sample(below, min(len(below), 1))))

    def _target_of(self, module: Module) -> str:
        is_alone = module.role != "library" or self._styles[module.layer] == "each"
        return module.name if is_alone else f"p{module.layer}"

    def _label(self, module: Module, layer: int) -> str:
        name = self._target_of(module)
        if module.layer == layer:
            return f":{name}"
        return f"//{module.folder}" + ("" if name == f"p{module.layer}" and not self._is_buck else f":{name}")

    def _build_files(self, layer: int) -> list[tuple[str, str]]:
        targets: dict[str, list[Module]] = {}
        for module in (candidate for candidate in self.modules if candidate.layer == layer):
            targets.setdefault(self._target_of(module), []).append(module)
        has_default = not self._is_buck and self._random.random() < 0.5
        calls = [self._call(name, members, has_default=has_default) for name, members in targets.items()]
        folder = Module(layer, "", "").folder
        if not self._is_buck:
            rules = ", ".join(sorted({f'"py_{members[0].role}"' for members in targets.values()}))
            head = [f'load("@rules_python//python:defs.bzl", {rules})\n']
            head += ['package(default_visibility = ["//gen:__subpackages__"])\n'] * has_default
            return [(f"{folder}/BUILD", "\n".join(head + calls))]
        if self._random.random() < 0.5:
            return [(f"{folder}/BUCK", "\n".join(calls))]
        lines = "\n".join(calls).replace("python_", "native.python_").replace("glob(", "native.glob(").splitlines()
        body = "".join(f"    {line}\n" if line else "\n" for line in lines)
        return [
            (f"{folder}/BUCK", 'load(":targets.bzl", "define_targets")\n\ndefine_targets()\n'),
            (f"{folder}/targets.bzl", f"def define_targets():\n{body}"),
        ]

    def _call(self, name: str, members: list[Module], *, has_default: bool) -> str:
        layer, role = members[0].layer, members[0].role
        arguments = {"name": f'"{name}"', "srcs": _list(sorted(f"{member.name}.py" for member in members))}
        if role == "library" and self._styles[layer] == "glob":
            programs = [
                f"{module.name}.py" for module in self.modules if module.layer == layer and module.role == "binary"
            ]
            excluded = _list(["*_test.py", *programs]).replace("\n", "\n    ")
            arguments["srcs"] = f'glob(\n        ["*.py"],\n        exclude = {excluded},\n    )'
        if role == "binary" and self._is_buck:
            arguments["main"] = f'"{name}.py"'
        if role == "library" and not has_default:
            arguments["visibility"] = '["PUBLIC"]' if self._is_buck else '["//visibility:public"]'
        deps = {self._label(imported, layer) for member in members for imported in member.imports} - {f":{name}"}
        if deps:
            arguments["deps"] = _list(sorted(deps, key=lambda label: (label[0] != ":", label.split(":"))))
        comment = f"# About {name}.\n" * (self._random.random() < 0.3)
        rule = f"{'python' if self._is_buck else 'py'}_{role}"
        return f"{comment}{rule}(\n" + "".join(f"    {key} = {value},\n" for key, value in arguments.items()) + ")\n"


def _list(items: list[str]) -> str:
    return f'["{items[0]}"]' if len(items) == 1 else "[\n" + "".join(f'        "{item}",\n' for item in items) + "    ]"
