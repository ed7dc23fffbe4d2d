"""The Python sources of a generated repository."""

import posixpath

from repository_model import DISTRIBUTIONS, Import, Library, Module, Repository

MAIN_BLOCK = 'if __name__ == "__main__":\n    {}()'


def source_path(module: Module) -> str:
    """Return the path of the module's file from its package."""
    return f"{module.library.package.source_folder}{module.name}.py"


def data_path(repository: Repository, module: Module) -> str:
    """Return the path of the module's data file from the root of the repository."""
    data, package = module.data, module.library.package
    if data.route == "exported":
        return f"{repository.config_folder}/{data.name}.txt"
    folder = {"filegroup": f"{module.name}_files/", "glob": "data/"}.get(data.route, "")
    return f"{package.path}/{package.source_folder}{folder}{data.name}.txt"


def module_text(repository: Repository, module: Module) -> str:
    """Return the source of a library's module, or its template if it is generated."""
    standard, third_party, first_party = ["from dataclasses import dataclass"], [], []
    constants = [f"{module.constant} = {len(module.name)}"]
    steps = [f"total = amount * {module.constant}"]
    definitions = [f"@dataclass\nclass {module.class_name}:\n    amount: int"]
    if module.library.is_generated:
        constants.append('VERSION = "@VERSION@"')
    for name, form in module.distributions:
        top, _, function, _ = DISTRIBUTIONS[name]
        third_party.append(f"from {top} import {function}" if form == "name" else f"import {top}")
        steps.append(f'total += bool({"" if form == "name" else top + "."}{function}("{module.name}"))')
    for imported in module.imports:
        line, prefix = _import_line(imported)
        first_party.append(line)
        steps.append(f"total += {prefix}{imported.module.function}(amount)")
        if _extra_name(imported) == imported.module.constant:
            constants.append(f"{imported.module.name.upper()}_CEILING = 10 * {prefix}{imported.module.constant}")
        elif _extra_name(imported):
            steps.append(f"total += {prefix}{imported.module.class_name}(amount).amount")
    if module.data:
        standard.append("from pathlib import Path" if module.data.uses_pathlib else "import os")
        constant, reader, value = _data_reading(repository, module)
        constants += constant
        definitions += reader
        steps.append(f"total += len({value})")
    definitions.append(_function(f"{module.function}(amount)", [*steps, "return total"]))
    if module.unused_function:
        definitions.append(_function(f"{module.unused_function}(line)", ['return "%d in all" % line.amount']))
    head = _head(f"Totals for each {module.name.replace('_', ' ')}.", standard, third_party, first_party)
    return _joined(head + "\n\n" + "\n".join(constants), *definitions)


def init_text(library: Library) -> str:
    """Return an `__init__.py` that passes on the function of the library's first module."""
    module = library.modules[0]
    head = _head(f"The {library.package.name} package.", [f"from {module.dotted} import {module.function}"])
    return f'{head}\n\n__all__ = ["{module.function}"]\n'


def library_test_text(library: Library) -> str:
    """Return a test that loads every module of the library, and calls its function."""
    lines, methods = [], []
    for module in library.modules:
        line, prefix = _import_line(Import(module, library.test_form, ""))
        lines.append(line)
        methods.append(
            f"    def test_{module.name}(self):\n        self.assertGreater({prefix}{module.function}(2), 0)"
        )
    head = _head(f"Tests of {library.package.name}.", ["import unittest"], lines)
    case = "class TotalsTest(unittest.TestCase):\n" + "\n\n".join(methods)
    return _joined(head, case, MAIN_BLOCK.format("unittest.main"))


def binary_text(repository: Repository) -> str:
    """Return a program that prints the total of the last module."""
    module = repository.modules[-1]
    head = _head("Print a total.", ["import sys"], [f"from {module.dotted} import {module.function}"])
    main = _function("main()", [f'sys.stdout.write("total: %d\\n" % {module.function}(3))'])
    return _joined(head, main, MAIN_BLOCK.format("main"))


def binary_test_text(repository: Repository) -> str:
    """Return a test that runs the program beside it."""
    head = _head("Runs the program.", ["import subprocess", "import unittest", "from pathlib import Path"])
    program = f'PROGRAM = Path(__file__).parent / "{repository.binary}"'
    case = (
        "class ProgramTest(unittest.TestCase):\n"
        "    def test_prints_a_total(self):\n"
        '        self.assertIn(b"total", subprocess.check_output([PROGRAM]))'
    )
    return _joined(f"{head}\n\n{program}", case, MAIN_BLOCK.format("unittest.main"))


def _extra_name(imported: Import) -> str:
    if imported.form == "package":
        return ""
    return {"constant": imported.module.constant, "class": imported.module.class_name, "": ""}[imported.extra_name]


def _import_line(imported: Import) -> tuple[str, str]:
    """Return the import statement, and what the importer writes before each of the module's names."""
    module = imported.module
    package = module.library.package.dotted
    if imported.form == "module":
        return f"from {package} import {module.name}", f"{module.name}."
    if imported.form == "dotted":
        return f"import {module.dotted}", f"{module.dotted}."
    names = ", ".join(filter(None, [_extra_name(imported), module.function]))
    return f"from {package if imported.form == 'package' else module.dotted} import {names}", ""


def _data_reading(repository: Repository, module: Module) -> tuple[list[str], list[str], str]:
    """Return the top-level statements and the functions that read the module's data, and an expression for it."""
    package = module.library.package
    parts = posixpath.relpath(f"/{data_path(repository, module)}", f"/{package.path}/{package.source_folder}").split(
        "/"
    )
    if module.data.uses_pathlib:
        levels = parts.count("..")
        folder = f"Path(__file__).parents[{levels}]" if levels else "Path(__file__).parent"
        path = " / ".join([folder, *(f'"{part}"' for part in parts[levels:])])
        statement = f"{{}} = ({path}).read_text().split()"
    else:
        path = ", ".join(["os.path.dirname(__file__)", *(f'"{part}"' for part in parts)])
        statement = f"with open(os.path.join({path})) as stream:\n    {{}} = stream.read().split()"
    if module.data.is_read_at_load:
        return [statement.format("ENTRIES")], [], "ENTRIES"
    reader = _function("read_entries()", [*statement.format("entries").splitlines(), "return entries"])
    return [], [reader], "read_entries()"


def _head(docstring: str, *groups: list[str]) -> str:
    ordered = [sorted(group, key=lambda line: (line.startswith("from"), line)) for group in groups if group]
    return "\n\n".join([f'"""{docstring}"""', *("\n".join(group) for group in ordered)])


def _function(signature: str, steps: list[str]) -> str:
    return f"def {signature}:\n" + "\n".join(f"    {step}" for step in steps)


def _joined(*blocks: str) -> str:
    return "\n\n\n".join(blocks) + "\n"
