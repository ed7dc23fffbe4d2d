"""Flags that are never read, and absolute paths in tests."""

import textwrap

import pytest

PROGRAM = """\
import argparse
def show(options):
    print(options.speed)
def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--speed")
    parser.add_argument_group().add_argument("-n", "--dry-run", action="store_true")
    parser.add_argument("--old", help="Ignored.")
"""


def unread(repo, ending, **others):
    repo.write({"app.py": PROGRAM + textwrap.indent(ending, "    "), **others})
    return [finding.flag for finding in repo.check("unread-cli-flag").findings]


@pytest.mark.parametrize(
    "ending",
    [
        "show(parser.parse_args())",
        "args, rest = parser.parse_known_args()\nshow(options=args)",
        "return parser.parse_args()",
    ],
)
def test_unread_flag(repo, ending):
    assert unread(repo, ending) == ["--dry-run"]


@pytest.mark.parametrize(
    "ending",
    [
        "args = parser.parse_args()\nprint(args)",
        "args = parser.parse_args()\nprint(args.__dict__)",
        "args = parser.parse_args()\nprint(getattr(args, name))",
        "args = parser.parse_args()\nrun(lambda: [args])",
        "parser.parse_args(namespace=config).speed",
        "register(parser)\nshow(parser.parse_args())",
        "return parser",
    ],
)
def test_values_that_leave_the_file_may_be_read(repo, ending):
    assert unread(repo, ending) == []


@pytest.mark.parametrize(
    ("importer", "expected"),
    [
        ("import app\napp.main().dry_run", []),
        ("from app import main\nprint(vars(main()))", []),
        ("import app as tool\nrun(tool.main())", []),
        ("from app import show\ndef main(): ...", ["--dry-run"]),
    ],
)
def test_returned_values_may_be_read_by_an_importer(repo, importer, expected):
    assert unread(repo, "return parser.parse_args()", **{"use.py": importer}) == expected


def test_unused_parameter_of_a_click_command(repo):
    code = """
        import click
        @click.command()
        @click.option("-s", "--speed")
        @click.option("--loud/--quiet")
        @click.option("--config", callback=print)
        def main(speed, loud, config):
            print(speed)
        """
    assert repo.write({"app.py": code}).found("unread-cli-flag") == ["unread-cli-flag app.py:4"]


def test_absolute_paths(repo):
    code = """
        MODEL = "/models/a.pte"
        UNUSED = "/models/b.pte"
        def test_it(self, client):
            load(MODEL, weights=["C:\\\\models\\\\c.safetensors"])
            load("models/d.pt", "/home/ada", "/no/such/e.pt", "https://example.invalid/f.pt")
            client.get("/files/g.bin")
            self.assertEqual(path, Path("/models/h.pt"))
            assert load("/data/i.npy") == "/data/j.npy"
            load(f"/data/{self.name}.pt")
            load(f"{self.folder}/k.pt", f"/{self.folder}/k.pt")
        """
    repo.write({"test_it.py": code, "library.py": code})
    assert [(f.path, f.line) for f in repo.check("hardcoded-test-path").findings] == [
        ("test_it.py", line) for line in (1, 4, 8, 9)
    ]


def test_absolute_paths_in_java_and_kotlin(repo):
    java = """
        class PerfTest {
          static final String FOLDER = "/data/local/tmp/";
          static final String UNUSED = "/data/unused.pte";
          // load("/data/comment.pte");
          void run() {
            String model = FOLDER + "tiny.pte";
            load(model);
            assertEquals("/data/expected.pte", name);
            load(folder + "/relative.pte");
          }
        }
        """
    kotlin = 'const val FOLDER: String = "/sdcard/"\nfun run() = load(FOLDER + "a.onnx")\n'
    repo.write({"app/PerfTest.java": java, "app/Perf.java": java, "app/src/androidTest/Runs.kt": kotlin})
    assert [(f.path, f.line, f.message.split()[-1]) for f in repo.check("hardcoded-test-path").findings] == [
        ("app/PerfTest.java", 6, "/data/local/tmp/tiny.pte"),
        ("app/src/androidTest/Runs.kt", 2, "/sdcard/a.onnx"),
    ]
