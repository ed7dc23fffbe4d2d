"""Rewrite deplint's table of the fields of transformers' training arguments, from wheels of that library.

    pip download --no-deps --dest wheels transformers==4.57.6    # and so on, for each release to read
    python benchmarks/training_arguments.py wheels/*.whl

The wheels are only read. A field that any of them has goes into the table.
"""

import argparse
import ast
import textwrap
import zipfile
from pathlib import Path

from packaging.utils import parse_wheel_filename

TABLE = Path(__file__).parent.parent / "deplint/flags/interpreter/training_arguments.py"
SOURCES = {
    "TrainingArguments": "transformers/training_args.py",
    "Seq2SeqTrainingArguments": "transformers/training_args_seq2seq.py",
}
TEMPLATE = '''"""The fields that transformers' training arguments have had.

`benchmarks/training_arguments.py` wrote this file, from these releases:
{releases}
"""

_TRAINING = """
{TrainingArguments}
"""
_SEQ2SEQ = """
{Seq2SeqTrainingArguments}
"""

FIELDS_BY_CLASS = {{
    "TrainingArguments": frozenset(_TRAINING.split()),
    "Seq2SeqTrainingArguments": frozenset(_TRAINING.split() + _SEQ2SEQ.split()),
}}
'''


def fields_in(wheel: Path, class_name: str) -> set[str]:
    with zipfile.ZipFile(wheel) as archive:
        if SOURCES[class_name] not in archive.namelist():
            return set()
        module = ast.parse(archive.read(SOURCES[class_name]))
    (definition,) = (node for node in module.body if isinstance(node, ast.ClassDef) and node.name == class_name)
    names = {node.target.id for node in definition.body if isinstance(node, ast.AnnAssign)}
    return {name for name in names if not name.startswith("_")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("wheels", nargs="+", type=Path)
    wheels = parser.parse_args().wheels
    versions = sorted(parse_wheel_filename(wheel.name)[1] for wheel in wheels)
    parts = {"releases": ", ".join(map(str, versions))}
    for class_name in SOURCES:
        parts[class_name] = " ".join(sorted({name for wheel in wheels for name in fields_in(wheel, class_name)}))
    TABLE.write_text(TEMPLATE.format(**{key: textwrap.fill(text, 120) for key, text in parts.items()}))


if __name__ == "__main__":
    main()
