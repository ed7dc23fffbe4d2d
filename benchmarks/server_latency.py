"""Time the server from a change to its diagnostics, against a cold `check` in the same run.

python benchmarks/server_latency.py CHECKOUT --source FILE.py --build-file FILE [--package NAME]
"""

import argparse
import asyncio
import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from lsprotocol import types
from pytest_lsp import ClientServerConfig, client_capabilities
from speed import git, timed, tool

BETWEEN_KEYS = 0.1  # seconds


def modules_of(root, package):
    """Those of the libraries, in a seeded order. Each is imported once, so that no answer can be remembered."""
    listing = subprocess.run([tool("deplint"), "targets", "--output-format", "json"], cwd=root, capture_output=True)
    libraries = (target for target in json.loads(listing.stdout)["targets"] if "library" in target["kind"])
    paths = sorted({path for library in libraries for path in library["srcs"] if path.endswith(".py")})
    names = [[*filter(None, [package]), *path.removesuffix(".py").split("/")] for path in paths]
    modules = [".".join(parts) for parts in names if all(map(str.isidentifier, parts)) and parts[-1] != "__init__"]
    return random.Random(0).sample(modules, len(modules))


class Buffer:
    def __init__(self, client, path):
        self._client = client
        self._path = path
        self._uri = path.as_uri()
        self._version = 0

    def save(self, text):
        self._path.write_text(text, encoding="utf-8")
        self._client.text_document_did_save(types.DidSaveTextDocumentParams(types.TextDocumentIdentifier(self._uri)))

    async def wait_until_idle(self):
        """The server answers a request only after it has checked every open document."""
        document = types.TextDocumentIdentifier(self._uri)
        await self._client.text_document_definition_async(types.DefinitionParams(document, types.Position(0, 0)))

    async def set(self, text, pause=BETWEEN_KEYS):
        """The seconds until the diagnostics of this text came, and those."""
        await asyncio.sleep(pause)
        self._version += 1
        start = time.perf_counter()
        if self._version == 1:
            item = types.TextDocumentItem(self._uri, "python", self._version, text)
            self._client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        else:
            document = types.VersionedTextDocumentIdentifier(self._version, self._uri)
            change = types.TextDocumentContentChangeWholeDocument(text)
            self._client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        while True:
            published = await self._client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
            if (published.uri, published.version) == (self._uri, self._version):
                return time.perf_counter() - start, published.diagnostics


async def session(root, source, build_file, modules, changes):
    """Yields the name and the time of each change."""
    client = await ClientServerConfig([tool("deplint"), "server"]).start()
    await client.initialize_session(types.InitializeParams(client_capabilities("neovim"), root_uri=root.as_uri()))
    buffer, text = Buffer(client, root / source), (root / source).read_text(encoding="utf-8").rstrip("\n") + "\n"
    yield "the file is opened, with a cache", (await buffer.set(text))[0]
    for number in range(changes):
        for module in modules:
            elapsed, diagnostics = await buffer.set(f"{text}import {module}\n")
            is_reported = any(found.range.start.line == text.count("\n") for found in diagnostics)
            yield "an import is added, and " + ("reported" if is_reported else "is in order"), elapsed
            yield "it is removed", (await buffer.set(text))[0]
            if is_reported:
                break
        else:
            sys.exit("too few imports gave a diagnostic: name a source that is in a target, and check --package")
        yield "other code is typed", (await buffer.set(f"{text}NUMBER = {number}\n"))[0]
    buffer.save(text)
    yield "code is typed just after a save", (await buffer.set(f"{text}SAVED = 1\n", pause=0))[0]
    async for timing in edits_to_build_file(Buffer(client, root / build_file), root / build_file, changes):
        yield timing
    await client.shutdown_session()
    await client.stop()


async def edits_to_build_file(buffer, path, changes):
    text = path.read_text(encoding="utf-8")
    last_dep = list(re.finditer(r'(?m)^ +":[^"\n]+",\n', text))[-1]
    await buffer.set(text)
    for number in range(changes):
        before, after = text[: last_dep.start()], text[last_dep.end() :]
        for name, new_text in (
            ("a build file gains a comment", f"# {number}\n" * (number + 1) + text),
            ("it loses a dep", before + after),
            ("it gains a misspelt dep", before + last_dep[0].replace('",', f'_{number}",') + after),
            ("it gains a target", f'{text}filegroup(name = "added_{number}")\n'),
            ("it is left unfinished", f"{text}filegroup(name = {number}"),
            ("it is whole again", text),
        ):
            elapsed, _ = await buffer.set(new_text)
            start = time.perf_counter()
            await buffer.wait_until_idle()
            yield name, elapsed
            yield f"{name}: the source too", elapsed + time.perf_counter() - start


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--source", required=True, help="the source to edit, from the root")
    parser.add_argument("--build-file", required=True, help="the build file to edit, from the root")
    parser.add_argument("--package", help="the name under which the checkout's root is imported")
    parser.add_argument("--rounds", type=int, default=5, help="each is a cold check and a new server")
    parser.add_argument("--changes", type=int, default=10, help="the imports in each round that give a diagnostic")
    args = parser.parse_args()
    times = {"cold check": []}
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "checkout").resolve()
        shutil.copytree(args.checkout, root, symlinks=True, ignore=shutil.ignore_patterns(".git", ".deplint_cache"))
        git(root, "init", "-q")
        git(root, "add", "-Af")
        modules = iter(modules_of(root, args.package))
        for _ in range(args.rounds):
            shutil.rmtree(root / ".deplint_cache", ignore_errors=True)
            times["cold check"].append(timed([tool("deplint"), "check"], root).wall)
            async for name, elapsed in session(root, args.source, args.build_file, modules, args.changes):
                times.setdefault(name, []).append(elapsed)
    cold = statistics.median(times["cold check"])
    for name, values in times.items():
        median, spread = statistics.median(values), f"{min(values) * 1000:.0f} to {max(values) * 1000:.0f}"
        print(f"{name:<46} {median * 1000:7.1f} ms  1/{cold / median:<6.1f} ({spread} ms, {len(values)} times)")


if __name__ == "__main__":
    asyncio.run(main())
