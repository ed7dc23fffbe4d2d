"""Runs the `.case` files of this folder. README.md has their format."""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest

SECTION = re.compile(r"^-- (?:(fixed|was): )?(\S+)(?: \[(.*)\])?(?: -> (\S+))? --\n", re.M)
FIX_FLAGS = {"safe": ["--fix"], "unsafe": ["--fix", "--unsafe-fixes"]}


class Case:
    def __init__(self, path):
        head, *parts = SECTION.split(path.read_text(encoding="utf-8"))
        self.headers = defaultdict(list)
        for line in filter(None, head.splitlines()):
            key, _, value = line.partition(": ")
            self.headers[key].append(value)
        self.files, self.fixed, self.was, self.links = {}, {}, {}, {}
        for when, name, marks, destination, text in zip(*[iter(parts)] * 5, strict=True):
            if destination:
                self.links[name] = destination
            else:
                getattr(self, when or "files")[name] = saved_as(text, (marks or "").split())
        self.has_history = bool(self.was or self.words("new"))

    def words(self, header):
        return " ".join(self.headers[header]).split()

    def write(self, repo):
        if self.has_history:
            before = {name: data for name, data in self.files.items() if name not in self.words("new")} | self.was
            repo.write(before).commit()
            for name in before.keys() - self.files.keys():
                (repo.root / name).unlink()
        repo.write(self.files)
        for name, destination in self.links.items():
            (repo.root / name).parent.mkdir(parents=True, exist_ok=True)
            (repo.root / name).symlink_to(destination)
        if self.has_history and self.words("staged") != ["no"]:
            repo.git("add", "-A")


def saved_as(text, marks):
    text = text.replace("\n", "\r\n") if "crlf" in marks else text
    text = "\ufeff" + text if "bom" in marks else text
    return text.encode(next((mark for mark in marks if mark in ("latin-1", "utf-16")), "utf-8"))


def assert_same(expected_lines, rows, name_of):
    """Assert that each expected line is a row's name and some of its keys, and that there are no other rows."""
    left = list(rows)
    for line in expected_lines:
        name = [word for word in line.split() if "=" not in word]
        keys = dict(word.split("=", 1) for word in line.split() if "=" in word)
        hits = [row for row in left if name_of(row) == name and keys == {key: as_text(row.get(key)) for key in keys}]
        assert hits, f"no {line} among {left}"
        left.remove(hits[0])
    assert left == []


def as_text(value):
    return ",".join(sorted(value)) if isinstance(value, list) else value or ""


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.case")), ids=lambda path: path.stem)
def test_case(repo, path):
    case = Case(path)
    case.write(repo)
    fix = "".join(case.words("fix"))
    if fix == "sync":
        assert repo.run("sync", "--no-cache").exit_code in (0, 1)
        targets = json.loads(repo.run("targets", "--no-cache", "--output-format", "json").stdout)["targets"]
        assert_same(case.headers["target"], targets, lambda target: [target["label"]])
    everything = ["check", "--no-cache", *(["--since", "HEAD"] if case.has_history else [])]
    check = everything + (["--select", "".join(case.words("select"))] if case.words("select") else [])

    result = repo.run(*check, "--output-format", "json")

    findings = json.loads(result.stdout)["findings"]
    assert_same(case.headers["expect"], findings, lambda row: [row["rule"], f"{row['path']}:{row['line']}"])
    assert result.exit_code == any(finding["severity"] == "error" for finding in findings)
    strict = repo.run(*everything, "--strict", "--output-format", "json")
    findings += json.loads(strict.stdout)["findings"]
    assert [finding for finding in findings if "fix" not in finding and not finding.get("help")] == []
    if fix in FIX_FLAGS:
        assert repo.run(*check, *FIX_FLAGS[fix]).exit_code in (0, 1)
    wanted = {name: data for name, data in (case.files | case.fixed).items() if name not in case.words("edited")}
    assert {name: (repo.root / name).read_bytes() for name in wanted} == wanted
