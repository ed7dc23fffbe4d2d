"""Real Bazel beside deplint, in a scratch workspace, with stubs for what Bazel would download."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CC_RULES = "cc_library cc_binary cc_test cc_import cc_toolchain cc_toolchain_suite cc_proto_library objc_library"
# Bazel 7 has these rules built in.
NATIVE_RULES = {
    "rules_python": {"python/defs.bzl": "py_library py_binary py_test"},
    "rules_cc": {"cc/defs.bzl": CC_RULES},
    "bazel_skylib": {},
    "remote_coverage_tools": {},
}
BZL_LIBRARY = "def bzl_library(name, **kwargs):\n    native.filegroup(name = name)\n"
COVERAGE_TOOLS = '[filegroup(name = name) for name in ("coverage_report_generator", "lcov_merger")]\n'
# Bazel 9 has no Python rules, and asks for these modules.
MODULES = "rules_license buildozer platforms zlib protobuf rules_java rules_cc rules_python rules_shell apple_support"
PYTHON_RULES = """\
def _nothing(ctx):
    pass

py_library = rule(_nothing, attrs = {"srcs": attr.label_list(allow_files = True), "deps": attr.label_list()})
"""


def write(root: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def output_of(done: subprocess.CompletedProcess[str]) -> str:
    if done.returncode:
        sys.exit(f"{' '.join(done.args)} exited with {done.returncode}:\n{done.stderr[-4000:]}")
    return done.stdout


class Tools:
    def __init__(self, environment: Path, scratch: Path) -> None:
        self.root = scratch / "workspace"
        self.root.mkdir(parents=True)
        self._variables = {**os.environ, "JAVA_HOME": str(environment / "lib/jvm")}
        # The environment's `bazel` is a wrapper that splits arguments again.
        program = str(environment / "bin/bazel-real")
        self.version = output_of(self.run(program, "--version")).split()[1].partition("-")[0]
        self.has_modules_only = int(self.version.partition(".")[0]) >= 9
        self._bazel = [
            program,
            f"--output_user_root={environment / 'share/bazel'}",
            f"--output_base={scratch / 'output'}",
            f"--bazelrc={scratch / 'offline.bazelrc'}",
            *("--nohome_rc", "--max_idle_secs=120", "--host_jvm_args=-Xmx768m"),
            "--host_jvm_args=-XX:TieredStopAtLevel=1",
        ]
        write(scratch, _module_stubs(scratch) if self.has_modules_only else _workspace_stubs())

    def bazel(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return self.run(*self._bazel, *arguments)

    def deplint(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return self.run(sys.executable, "-m", "deplint", *arguments, "--no-cache")

    def run(self, *command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, cwd=self.root, env=self._variables, capture_output=True, text=True, check=False)


def stub_repositories() -> dict[str, dict[str, str]]:
    """Return the files of each repository that Bazel 7 would download, by its name."""
    stubs = {name: {"WORKSPACE": "", "BUILD": ""} for name in NATIVE_RULES}
    for name, exports in NATIVE_RULES.items():
        for path, rules in exports.items():
            stubs[name][path] = "".join(f"{rule} = native.{rule}\n" for rule in rules.split())
            stubs[name][f"{path.rpartition('/')[0]}/BUILD"] = ""
    stubs["bazel_skylib"]["bzl_library.bzl"] = BZL_LIBRARY
    stubs["remote_coverage_tools"]["BUILD"] = COVERAGE_TOOLS
    return stubs


def _workspace_stubs() -> dict[str, str]:
    files = {".bazelignore": "stubs\n", "WORKSPACE": 'workspace(name = "generated")\n'}
    for name, stub in stub_repositories().items():
        files["WORKSPACE"] += f'local_repository(name = "{name}", path = "stubs/{name}")\n'
        files |= {f"stubs/{name}/{path}": text for path, text in stub.items()}
    options = {"offline.bazelrc": "common --noenable_bzlmod --repository_disable_download\n"}
    return options | {f"workspace/{path}": text for path, text in files.items()}


def _module_stubs(scratch: Path) -> dict[str, str]:
    options = [f"--registry={(scratch / 'registry').as_uri()}", "--lockfile_mode=off", "--repository_disable_download"]
    options += ["--host_platform=@rules_python//python:anywhere"]
    files = {
        "registry/empty": "",
        "stubs/rules_python/python/BUILD": 'platform(name = "anywhere")\n',
        "stubs/rules_python/python/defs.bzl": PYTHON_RULES,
    }
    for name in MODULES.split():
        files |= {f"stubs/{name}/MODULE.bazel": f'module(name = "{name}")\n', f"stubs/{name}/BUILD": ""}
        options.append(f"'--override_module={name}={scratch / 'stubs' / name}'")
    return files | {"offline.bazelrc": "".join(f"common {option}\n" for option in options)}


@contextmanager
def from_command_line(description: str) -> Iterator[tuple[Tools, int, int]]:
    """Yield the tools, the seed, and how many packages to generate."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("environment", type=Path, metavar="BAZEL_ENV")
    parser.add_argument("--packages", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="work in this new folder, and leave it there")
    options = parser.parse_args()
    if not (options.environment / "bin/bazel-real").is_file():
        parser.error(f"{options.environment} has no bin/bazel-real")
    if options.keep and options.keep.exists():
        parser.error(f"{options.keep} is there already")
    with tempfile.TemporaryDirectory() as temporary:
        tools = Tools(options.environment.resolve(), (options.keep or Path(temporary)).resolve())
        try:
            yield tools, options.seed, options.packages
        finally:
            tools.bazel("shutdown")
