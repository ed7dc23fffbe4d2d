"""What can be checked of the extension without VS Code. benchmarks/vscode_trial.py runs it."""

import json
import re
from pathlib import Path

from deplint.tree.build_files import BUCK_PACKAGE_FILES, BUILD_FILES, ROOT_MARKERS

EXTENSION = Path(__file__).parents[2] / "editors/vscode"


def test_it_does_not_run_in_an_untrusted_workspace():
    manifest = json.loads((EXTENSION / "package.json").read_text())
    assert manifest["capabilities"]["untrustedWorkspaces"]["supported"] is False


def test_it_gives_the_server_every_kind_of_build_file():
    code = (EXTENSION / "extension.js").read_text()
    names = re.search(r'"\*\*/\{(.*)\}"', code)[1].split(",")
    suffixes = re.search(r'"\*\*/\*\.\{(.*)\}"', code)[1].split(",")
    wanted = (*BUILD_FILES, *BUCK_PACKAGE_FILES, *ROOT_MARKERS)
    assert [name for name in wanted if name not in names and name.rpartition(".")[2] not in suffixes] == []
