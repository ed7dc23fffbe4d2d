"""Compare the files that deplint takes a wheel to hold with those of the real wheel. Exits with 1 on a difference.

    pip install --upgrade build setuptools hatchling flit-core pdm-backend poetry-core uv-build
    python benchmarks/wheel_agreement.py [--layouts N] [--first-seed N] [--backend NAME]

Each generated project is built from its folder, as `pip install .` does. A layout that its backend refuses is counted
apart. So is one of which deplint says that it cannot know the wheel, and for which it reports no file as left out.
"""

import argparse
import os
import subprocess
import sys
import sysconfig
import tempfile
import warnings
import zipfile
from collections import Counter
from pathlib import Path

from random_layouts import BACKENDS, Layout

from deplint.commands.session import open_session
from deplint.requirements.projects import Projects
from deplint.requirements.wheels import WheelBuilder


def predicted(root: Path) -> set[str] | None:
    with open_session(root, None, cache=False, jobs=1) as session:
        projects = Projects.of(session.project().snapshot)
        subproject = projects.by_folder().get("")
        packaged = projects.packaged("") if subproject and subproject.is_built else None
        if not packaged or not packaged.outline.is_exact:
            return None
        data = WheelBuilder(projects.files, suffix="").data_files(subproject, packaged.wheel)
        return {*packaged.wheel.values(), *(Path(path).name for path in data if is_data(path))}


def is_data(path: str) -> bool:
    """Return whether it is one of the layouts' data files. Each has a name of its own, by which it is compared."""
    return path.endswith((".json", ".csv", ".html", ".js", "VERSION")) and ".dist-info/" not in path


def built(root: Path, out: Path) -> set[str] | None:
    # Imported late, so that the rest of this file can be loaded without the build tools.
    from build import BuildBackendException, ProjectBuilder
    from pyproject_hooks import quiet_subprocess_runner

    try:
        wheel = ProjectBuilder(root, runner=quiet_subprocess_runner).build("wheel", out)
    except BuildBackendException:
        return None
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    return {*(name for name in names if name.endswith(".py")), *(Path(name).name for name in names if is_data(name))}


def compare(backend: str, seed: int) -> str:
    files = Layout(backend, seed).files
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "shop").resolve()
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        if ".gitignore" in files:  # deplint sees an ignored file only if it is tracked
            subprocess.run(["git", "init", "--quiet"], cwd=root, check=True)
            subprocess.run(["git", "add", "--force", "."], cwd=root, check=True)
        ours = predicted(root)  # first, since a build leaves files behind
        real = built(root, Path(folder, "dist"))
    if real is None or ours is None or ours == real:
        return "refused" if real is None else "not known" if ours is None else "equal"
    print(f"{backend}, seed {seed}: only in the wheel {sorted(real - ours)}, only for deplint {sorted(ours - real)}")
    print(*(f"-- {name}\n{text}" for name, text in files.items() if text), sep="\n")
    return "different"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--layouts", type=int, default=100, help="for each backend")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--backend", choices=BACKENDS, action="append")
    args = parser.parse_args()
    os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]  # for uv's program
    warnings.simplefilter("ignore")  # the backends' advice on these layouts
    is_failed = False
    for backend in args.backend or BACKENDS:
        outcomes = Counter(compare(backend, args.first_seed + offset) for offset in range(args.layouts))
        print(f"{backend}: {', '.join(f'{count} {name}' for name, count in outcomes.most_common())}", flush=True)
        is_failed |= bool(outcomes["different"]) or not outcomes["equal"]
    return int(is_failed)


if __name__ == "__main__":
    sys.exit(main())
