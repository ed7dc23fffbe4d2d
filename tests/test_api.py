import pytest
from shop import BROKEN, FIXED_BUILD

import deplint


def test_check_returns_values_and_prints_nothing(repo, capsys):
    repo.write(BROKEN)
    report = deplint.check()
    (finding,) = report.findings
    assert isinstance(report, deplint.Report) and report.has_errors and report.root == repo.root
    assert (finding.at, finding.severity) == (deplint.Location("app/main.py", 2, 1), deplint.Severity.ERROR)
    assert capsys.readouterr() == ("", "")


def test_one_path_or_several(repo):
    repo.write(BROKEN)
    assert [len(deplint.check(paths).findings) for paths in ("lib", repo.root / "app", ["lib", "app"])] == [0, 1, 1]


def test_fix_reports_what_is_left(repo):
    report = repo.write(BROKEN).check(fix=True)
    assert (report.fixed, report.findings, repo.read("app/BUILD")) == (1, (), FIXED_BUILD)


@pytest.mark.parametrize("options", [{"paths": "nowhere"}, {"ignore": ["nope"]}, {"since": "HEAD"}, {"jobs": 0}])
def test_what_would_exit_with_2_raises(repo, options):
    with pytest.raises(deplint.DeplintError):
        repo.write(BROKEN).check(**options)
