"""Parsers that are made from dataclasses and signatures."""

import pytest
from field_parsers import compare

RULES = ("unknown-cli-flag", "invalid-cli-args", "abbreviated-cli-flag", "conflicting-cli-flag")
SETTINGS = """
import sys
from dataclasses import dataclass, field
from typing import Literal, Optional
import fire, outside, transformers, typer, tyro
from transformers import HfArgumentParser, TrainingArguments
from omegaconf import OmegaConf

@dataclass
class Settings({base}):
    data: str
    max_seq_length: int = 1
    mode: Literal["a", "b"] = "a"
    cache: bool = True
    tags: list[str] = field(default_factory=list, metadata={{"aliases": ["-t"]}})
"""
HF = "HfArgumentParser(Settings).parse_args_into_dataclasses()"


def outcome(repo, ending, line, base=""):
    """Return the rules that object to the line, or else whether it was judged."""
    report = repo.write({"app.py": SETTINGS.format(base=base) + ending, "go.sh": f"python app.py {line}"}).check(*RULES)
    assert report.command_lines.total == 1
    assert bool(report.unknowns) != bool(report.command_lines.judged)
    rules = " ".join(finding.rule.partition("-")[0] for finding in report.findings)
    return rules or ("accepted" if report.command_lines.judged else "not judged")


@pytest.mark.parametrize(("library", "least_caught"), [("tyro", 0.4), ("fire", 0.35), ("typer", 0.5)])
def test_no_line_is_refused_that_the_real_library_accepts(repo, library, least_caught):
    comparison = compare(library, repo.root, programs=20)
    assert comparison.false_alarms == []
    assert comparison.accepted > 30
    assert comparison.caught > least_caught * comparison.refused


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("--data x --max-seq-length 2 --no_cache -t a b", "accepted"),
        ("--data x --cache False --cache", "accepted"),
        ("--data x --max 2", "abbreviated"),
        ("--data x --no_mode", "unknown"),
        ("--data x --mode c", "invalid"),
        ("--mode a", "invalid"),
    ],
)
def test_hf_parser(repo, line, expected):
    assert outcome(repo, HF, line) == expected


@pytest.mark.parametrize(
    ("base", "line", "expected"),
    [
        ("outside.Base", "--data x --mode a", "accepted"),
        ("outside.Base", "--data x --seq_length 2 --max 1", "not judged"),
        ("outside.Base", "--other 1 2 --data x --mode c", "invalid"),
        ("TrainingArguments", "--data x --bf16 --evaluation_strategy no --no_remove_unused_columns", "accepted"),
        ("TrainingArguments", "--data x --added_next_year 1", "not judged"),
        ("TrainingArguments", "--data x --seq_length 2", "unknown"),
        ("transformers.Seq2SeqTrainingArguments", "--data x --max_seq_lenght 2", "unknown"),
        ("TrainingArguments", "--bf16", "invalid"),
    ],
)
def test_own_fields_are_judged_beside_those_of_an_outside_class(repo, base, line, expected):
    assert outcome(repo, HF, line, base) == expected


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        (
            "p = HfArgumentParser([Settings])\nif len(sys.argv) == 2 and sys.argv[1].endswith('.json'):\n"
            "    p.parse_json_file(sys.argv[1])\nelse:\n    p.parse_args_into_dataclasses()",
            "unknown",
        ),
        (HF.replace("()", "(return_remaining_strings=True)"), "not judged"),
        ("class Mine(HfArgumentParser): ...\nMine(Settings).parse_args_and_more()", "not judged"),
        ("HfArgumentParser((Settings, outside.More)).parse_args()", "not judged"),
        ("def main():\n    return tyro.cli(Settings)\nmain()", "unknown"),
        ("@dataclass\nclass All:\n    one: Settings\ntyro.cli(All)", "unknown unknown"),
        ("tyro.cli(Settings, default=outside.load())", "not judged"),
        ("tyro.cli(Settings, config=(tyro.conf.OmitArgPrefixes,))", "not judged"),
        ("tyro.cli(Settings | outside.Other)", "not judged"),
        ("tyro.cli(outside.change(Settings))", "not judged"),
        ("def main(data): print(data)\nfire.Fire(main)", "unknown"),
        ("def main(data, **more): ...\nfire.Fire(main)", "not judged"),
        ("def main(data): return outside.tool\nfire.Fire(main)", "not judged"),
        ("@outside.wrap\ndef main(data): ...\nfire.Fire(main)", "not judged"),
        ("def main(data: str = ''): ...\ntyper.echo('x')\ntyper.run(main)", "unknown"),
        ("def main(data: str = '', other: str = outside.OPTION): ...\ntyper.run(main)", "not judged"),
        ("def main(data: str = '', other: outside.Option = ''): ...\ntyper.run(main)", "not judged"),
    ],
)
def test_a_flag_is_refused_only_when_all_fields_are_known(repo, ending, expected):
    assert outcome(repo, ending, "--data x --gone 1") == expected


def test_typer_app_that_another_module_adds_to(repo):
    app = "import typer\napp = typer.Typer()\n@app.command()\ndef fit(rate: int = 1): ...\n"
    more = "from base import app\n@app.command()\ndef show(size: int = 1): ...\n"
    repo.write({"base.py": app, "more.py": more, "run.py": "import more\nfrom base import app\napp()\n"})
    report = repo.write({"go.sh": "python run.py show --size 1\n"}).check(*RULES)
    assert (report.findings, report.command_lines) == ((), (0, 1))


def test_typer_app_as_an_installed_command_and_in_a_test(repo):
    commands = "".join(f"@app.command()\ndef {name}(rate: int = 1): ...\n" for name in ("fit", "show"))
    test = "from shop import app\ndef test_it(runner):\n    runner.invoke(app, ['fit', '--gone'])\n"
    repo.write({"shop.py": f"import typer\napp = typer.Typer()\n{commands}", "go.sh": "shop show --gone\n"})
    repo.write({"pyproject.toml": "[project.scripts]\nshop = 'shop:app'\n", "test_it.py": test})
    assert repo.found(*RULES) == ["unknown-cli-flag go.sh:1", "unknown-cli-flag test_it.py:3"]


@pytest.mark.parametrize(("line", "expected"), [("data=x mode=a", "accepted"), ("data=x gone=1", "not judged")])
def test_keys_for_omegaconf(repo, line, expected):
    assert outcome(repo, "OmegaConf.merge(OmegaConf.structured(Settings), OmegaConf.from_cli())", line) == expected


@pytest.mark.parametrize(
    ("ending", "line", "flag"),
    [
        (HF, "--data x --mode a --other", "--mode"),
        ("tyro.cli(Settings)", "--data x --mode a --other", "--mode"),
        ("OmegaConf.merge(OmegaConf.structured(Settings), OmegaConf.from_cli())", "mode=a other=1", "mode"),
    ],
)
def test_field_that_a_change_renames(repo, ending, line, flag):
    source = SETTINGS.format(base="outside.Base") + ending
    repo.write({"app.py": source, "go.sh": f"python app.py {line}\n"}).commit()
    repo.write({"app.py": source.replace("mode:", "style:")})
    (finding,) = repo.check(*RULES, since="HEAD").findings
    assert (finding.flag, finding.fix.description) == (flag, f"write {flag.replace('mode', 'style')}")


@pytest.mark.parametrize(
    "parse",
    [
        "settings = tyro.cli(Settings, args=WORDS)",
        "(settings,) = HfArgumentParser(Settings).parse_args_into_dataclasses(WORDS)",
    ],
)
def test_test_that_spells_flags_to_get_a_dataclass(repo, parse):
    test = "import tyro\nfrom transformers import HfArgumentParser\nfrom app import Settings\n"
    test += f"def test_it(use):\n    {parse}"
    test = test.replace("WORDS", "['--data', 'x', '--max-seq-length', '2', '--no-cache']")
    repo.write({"app.py": SETTINGS.format(base=""), "test_it.py": test + "\n    use(settings)\n"})
    (finding,) = repo.check("hardcoded-cli-args").findings
    assert finding.help == 'construct Settings(data="x", max_seq_length=2, cache=False)'
    repo.write({"test_it.py": test + "\n    assert settings.data == 'x'\n"})
    assert repo.found("hardcoded-cli-args") == []
