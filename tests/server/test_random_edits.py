"""Whatever is kept between checks, in the server's memory or in the cache, the result is that of a fresh check."""

import json
import os
import random

import pytest
from random_changes import Repository

TOOL = 'import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument("--size")\nparser.parse_args()\n'
OTHER_FILES = {
    "pyproject.toml": '[project]\nname = "gen"\nversion = "1"\ndependencies = [\n    "requests",\n    "numpy",\n]\n'
    '[tool.setuptools.packages.find]\ninclude = ["gen*"]\n',
    "gen/__init__.py": "",
    "tool.py": TOOL,
    "run.sh": "python tool.py --size 3\n",
}
STRICT = "[rules]\n" + "".join(
    f'{rule} = "warning"\n' for rule in ("indirect-dep", "unused-dep", "unowned-file", "missing-soft-dep")
)
STEPS = 30
SEEDS = int(os.environ.get("DEPLINT_EDIT_SEEDS", "4"))


class Edits:
    """Each gives a path and its new text."""

    def __init__(self, seed, editor):
        self._random = random.Random(seed)
        self._editor = editor

    def pick(self, *endings):
        root = self._editor.root
        on_disk = {path.relative_to(root).as_posix() for path in root.glob("gen/**/*") if path.is_file()}
        paths = sorted(on_disk.union(self._editor.buffers, OTHER_FILES))
        paths = [
            path
            for path in paths
            if path.endswith(endings) and (path in self._editor.buffers or (root / path).exists())
        ]
        is_open = [path for path in paths if path in self._editor.buffers]
        return self._random.choice(is_open if is_open and self._random.random() < 0.5 else paths)

    def any(self):
        usual = [self._add_import] * 5 + [self._drop_line] * 3 + [self._add_dep] * 2
        return self._random.choice(
            [*usual, self._shift, self._cut, self._add_file, self._rename_a_name, self._silence]
        )()

    def _with_lines(self, path, change):
        lines = self._editor.text(path).splitlines(keepends=True) or [""]
        change(lines, self._random.randrange(len(lines)))
        return path, "".join(lines)

    def _import(self):
        own = self.pick(".py").removesuffix(".py").replace("/", ".")
        module = self._random.choice([own, own, own, own, own + "x", "yaml", "requests", "os"])
        return self._random.choice(["import {}\n"] * 4 + ["def later():\n    import {}\n"]).format(module)

    def _add_import(self):
        path = self.pick(".py")
        return path, self._import() + self._editor.text(path)

    def _add_file(self):
        return self.pick(".py").replace(".py", f"_{self._random.randrange(9)}.py"), self._import()

    def _drop_line(self):
        def drop(lines, anywhere):
            wanted = [number for number, line in enumerate(lines) if "import" in line or line.endswith('",\n')]
            del lines[self._random.choice(wanted or [anywhere])]

        return self._with_lines(self.pick(".py", "BUILD", "BUCK", ".bzl", ".toml"), drop)

    def _add_dep(self):
        path = self.pick("BUILD", "BUCK", ".bzl")
        folder, _, name = self.pick(".py").removesuffix(".py").rpartition("/")
        return path, self._editor.text(path).replace("deps = [", f'deps = ["//{folder}:{name}", ', 1)

    def _shift(self):
        return self._with_lines(self.pick(""), lambda lines, at: lines.insert(at, "# é\n"))

    def _cut(self):
        path = self.pick(".py", "BUILD", "BUCK", ".bzl")
        text = self._editor.text(path)
        return path, text[: self._random.randint(0, len(text))]

    def _rename_a_name(self):
        path = self.pick("BUILD", "BUCK", ".bzl", "tool.py", ".sh")
        return path, self._editor.text(path).replace('name = "', 'name = "x', 1).replace("--size", "--sizes")

    def _silence(self):
        path = self.pick(".py")
        return path, self._editor.text(path).replace("\n", "  # deplint: ignore[missing-dep]\n", 1)


def report(repo, root, *flags):
    return json.loads(repo.run("check", "--root", str(root), "--output-format", "json", "--jobs", "1", *flags).stdout)


def as_published(finding):
    advice = finding.get("help") or finding.get("fix", {}).get("description")
    details = [f"{title}: {text}" for title, text in (("note", finding.get("note")), ("help", advice)) if text]
    related = [(place["path"], place["message"]) for place in finding.get("related", ())][:10]
    return finding["rule"], finding["line"], finding["column"], [finding["message"], *details], related


def as_received(editor, diagnostic):
    start = diagnostic.range.start
    related = [(editor.path(place.location.uri), place.message) for place in diagnostic.related_information or ()]
    return diagnostic.code, start.line + 1, start.character + 1, diagnostic.message.splitlines(), related


def take_a_step(repo, editor, edits, chance):
    if chance < 0.55:
        editor.type(*edits.any())
    elif chance < 0.65:
        editor.type(edits.pick(""))
    elif chance < 0.75:
        editor.save(next(reversed(editor.buffers)))
    elif chance < 0.8 and len(editor.buffers) > 1:
        editor.close(next(iter(editor.buffers)))
    elif chance < 0.85:
        (repo.root / (path := edits.pick(".py"))).unlink(missing_ok=True)
        editor.report_on_disk(path)
    else:
        path, text = edits.any()
        repo.write({path: text.encode()})
        editor.report_on_disk(path)


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_each_result_equals_a_fresh_one(repo, editor, seed):
    is_buck, is_strict = seed % 2, seed % 4 > 1
    generated = Repository(seed, 3, is_buck=is_buck)
    generated.write_sources(repo.root)
    repo.write({**generated.build_files, **OTHER_FILES, ".buckconfig" if is_buck else "MODULE.bazel": ""})
    repo.write({"deplint.toml": STRICT * is_strict})
    edits, dice, rules = Edits(seed, editor), random.Random(-seed), set()
    saved = repo.root.with_name("saved")  # the same with every buffer written, and a cache that lasts
    editor.type(edits.pick(".py"))
    for step in range(10 * STEPS):
        if step >= STEPS and rules:  # a run in which no open file had a finding shows little
            break
        take_a_step(repo, editor, edits, dice.random())
        mirror(repo.root, editor.buffers, saved)
        fresh = report(repo, saved, "--no-cache")
        assert report(repo, saved) == fresh, step
        await editor.diagnostics(next(iter(editor.buffers)))
        for path in editor.buffers:
            received = [as_received(editor, found) for found in editor.client.diagnostics[editor.uri(path)]]
            published = [as_published(found) for found in fresh["findings"] if found["path"] == path]
            assert sorted(received) == sorted(published), (step, path)
            rules.update(rule for rule, *_ in received)
    assert rules


def mirror(root, buffers, copy):
    """Only what differs is written, so that the cache may recognise the rest."""

    def files_in(folder):
        paths = (path for path in folder.rglob("*") if path.is_file() and ".deplint_cache" not in path.parts)
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}

    wanted, present = files_in(root) | {path: text.encode() for path, text in buffers.items()}, files_in(copy)
    for path in present.keys() - wanted.keys():
        (copy / path).unlink()
    for path, data in wanted.items() - present.items():
        (copy / path).parent.mkdir(parents=True, exist_ok=True)
        (copy / path).write_bytes(data)
