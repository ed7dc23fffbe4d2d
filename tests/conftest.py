import os
import subprocess
import textwrap

import pytest
from click.testing import CliRunner

import deplint
from deplint.cli import main


class Repo:
    """A small repository in a temporary folder, which is also the current one."""

    def __init__(self, root):
        self.root = root

    def write(self, files):
        """Write the files. Text is dedented and loses a leading newline; bytes are written as they are."""
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            is_text = isinstance(content, str)
            path.write_bytes(textwrap.dedent(content).removeprefix("\n").encode() if is_text else content)
        return self

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def check(self, *rules, **options):
        options = {"cache": False, "jobs": 1, **options}
        return deplint.check(root=self.root, select=rules or None, **options)

    def found(self, *rules, **options):
        """Return each finding as `rule path:line`."""
        return [f"{f.rule} {f.path}:{f.line}" for f in self.check(*rules, **options).findings]

    def run(self, *arguments):
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    def git(self, *arguments):
        options = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "maintenance.auto=false"]
        done = subprocess.run(["git", *options, *arguments], cwd=self.root, check=True, capture_output=True, text=True)
        return done.stdout.strip()

    def commit(self):
        if not (self.root / ".git").exists():
            self.git("init", "-q", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "change")
        return self


@pytest.fixture
def repo(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("DEPLINT_TRACEBACK", "1")
    root = tmp_path.resolve() / "repo"
    root.mkdir()
    monkeypatch.chdir(root)
    return Repo(root)
