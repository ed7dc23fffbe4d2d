"""Use the extension in code-server, through headless Chromium, and see its quick fixes repair the build files.

    micromamba create -p CODE_ENV -c conda-forge code-server
    pip install playwright
    python benchmarks/vscode_trial.py editors/vscode/deplint.vsix --code-server CODE_ENV/bin/code-server

docs/editors.md says how to build the .vsix file. The workspace names its own program in `deplint.path`, and that must
not run until the workspace is trusted. code-server listens on localhost only, with a password. Unix only.
"""

import argparse
import contextlib
import json
import os
import re
import secrets
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).parent.parent
DEPLINT = Path(sys.executable).with_name("deplint")
PATIENCE_SECONDS = 120
USER_SETTINGS = {
    "telemetry.telemetryLevel": "off",
    "update.mode": "none",
    "extensions.autoCheckUpdates": False,
    "extensions.autoUpdate": False,
    "workbench.enableExperiments": False,
    "workbench.startupEditor": "none",
    "chat.disableAIFeatures": True,
    "security.workspace.trust.startupPrompt": "never",
    "files.autoSave": "off",  # as on the desktop
    "editor.quickSuggestions": {"other": "off"},
}
BROWSER_FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def make_checkout(root, started):
    """Copy the Buck example, with a `deplint.path` that creates the file `started` when it is run."""
    shutil.copytree(PROJECT / "examples/buck", root, ignore=shutil.ignore_patterns(".deplint_cache"))
    write(root / ".vscode/settings.json", json.dumps({"deplint.path": "tools/deplint"}))
    script = f'#!/bin/sh\ntouch {shlex.quote(str(started))}\nexec {shlex.quote(str(DEPLINT))} "$@"\n'
    write(root / "tools/deplint", script)
    (root / "tools/deplint").chmod(0o755)
    write(root / "report/BUCK", 'python_library(\n    name = "report",\n    srcs = ["report.py"],\n)\n')
    write(root / "report/report.py", "")


def wait_until(condition, what):
    """Return the condition's first true result."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting until {what}")
        time.sleep(0.2)
    return result


@contextlib.contextmanager
def code_server(program, extension, folder, password):
    """Yield the address of a new code-server that has only this extension, and keeps its files in the folder."""
    write(folder / "data/User/settings.json", json.dumps(USER_SETTINGS))
    write(folder / "config.yaml", f'bind-addr: 127.0.0.1:0\nauth: password\npassword: "{password}"\n')
    path = f"{Path(program).parent}{os.pathsep}{os.environ['PATH']}"  # for the node that was installed with it
    environment = {"PATH": path, "HOME": str(folder), "EXTENSIONS_GALLERY": "{}"}
    command = [program, "--config", folder / "config.yaml", "--user-data-dir", folder / "data"]
    command += ["--extensions-dir", folder / "extensions", "--disable-telemetry", "--disable-update-check"]
    subprocess.run([*command, "--version"], env=environment, check=True)
    subprocess.run([*command, "--install-extension", extension], env=environment, check=True)
    log = folder / "log"
    with log.open("w") as output:
        server = subprocess.Popen([*command, "--disable-proxy"], env=environment, stdout=output, start_new_session=True)
    try:
        yield wait_until(lambda: re.search(r"http://127\.0\.0\.1:[1-9]\d*", log.read_text()), "code-server listens")[0]
    finally:
        os.killpg(server.pid, signal.SIGTERM)
        server.wait()


class Window:
    def __init__(self, page):
        self.page = page

    def pick(self, text, label):
        """Type the text into Quick Open, and choose the entry with this label."""
        self.page.locator(".command-center-center").click()
        self.page.locator(".quick-input-box input").fill(text)
        self.page.locator(".quick-input-list .monaco-list-row", has_text=label).first.click()

    def run(self, command):
        self.pick(f">{command}", command)

    def open(self, path):
        self.pick(path, Path(path).name)
        self.page.locator(f'.monaco-editor.focused[data-uri$="{path}"]').wait_for()

    def trust_workspace(self):
        self.page.locator(".statusbar-item", has_text="Restricted Mode").click()
        self.page.get_by_role("button", name=re.compile(r"^Trust\b")).first.click()
        self.page.locator(".workspace-trust-header", has_text="You trust this folder").wait_for()
        self.page.locator(".monaco-modal-editor-block .codicon-close:visible").first.click()

    def fix_the_finding(self, module):
        """Wait for a finding about the module, choose the first quick fix at the cursor, and wait for it to go."""
        problem = self.page.locator(".markers-panel .monaco-list-row", has_text="missing-dep").filter(has_text=module)
        print("finding:", " ".join(problem.inner_text().split()))
        self.page.locator(".squiggly-error").wait_for()
        self.page.keyboard.press("Control+.")
        quick_fix = self.page.locator(".action-widget .monaco-list-row.action").first
        print("quick fix:", quick_fix.inner_text().strip())
        self.page.keyboard.press("Enter")
        problem.wait_for(state="detached")


def use_editor(window, root, started):
    window.open("export/export.py")
    window.page.wait_for_timeout(10_000)  # time for an extension that would start
    assert not started.exists(), "the workspace's program ran in Restricted Mode"
    print("in Restricted Mode, the workspace's program did not run")
    window.trust_workspace()
    wait_until(started.exists, "the server starts")
    window.page.locator("[id='status.problems']").click()

    window.open("export/export.py")
    window.fix_the_finding("debug.summary")

    window.open("report/report.py")
    window.page.keyboard.type("import graph.nodes")
    window.fix_the_finding("graph.nodes")

    assert "//graph" not in (root / "report/BUCK").read_text(), "the build file was written before it was saved"
    window.run("File: Save All Files")
    for path, text in (("export/BUCK", "//debug:summary"), ("report/BUCK", "//graph"), ("report/report.py", "import")):
        wait_until(lambda path=path, text=text: text in (root / path).read_text(), f"{path} is saved with {text}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("extension", type=Path, help="the .vsix file")
    parser.add_argument("--code-server", default="code-server", metavar="PROGRAM")
    parser.add_argument("--chromium", default="chromium", metavar="PROGRAM")
    parser.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save the window as the trial leaves it")
    args = parser.parse_args()
    for program in (args.code_server, args.chromium):
        if not shutil.which(program):
            parser.error(f"cannot find the program {program}")
    from playwright.sync_api import sync_playwright  # late, so that --help works without it

    with contextlib.ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))).resolve()
        root, started, password = folder / "checkout", folder / "started", secrets.token_hex()
        make_checkout(root, started)
        program = os.path.abspath(shutil.which(args.code_server))
        address = cleanup.enter_context(code_server(program, args.extension.resolve(), folder, password))
        chromium = cleanup.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=shutil.which(args.chromium), args=BROWSER_FLAGS)
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        if args.screenshot:
            cleanup.callback(page.screenshot, path=args.screenshot)
        page.goto(f"{address}/?folder={root}")
        page.locator("input[type=password]").fill(password)
        page.keyboard.press("Enter")
        use_editor(Window(page), root, started)
        for name in ("export/BUCK", "report/BUCK"):
            print(f"\n# {name}\n{(root / name).read_text()}", flush=True)
        return subprocess.run([DEPLINT, "check"], cwd=root).returncode


if __name__ == "__main__":
    sys.exit(main())
