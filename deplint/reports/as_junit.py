"""JUnit XML, which most CI servers show as test results. Each finding is a test case."""

from collections import Counter
from xml.etree import ElementTree

from deplint.findings import Finding, Report, Severity
from deplint.reports.as_text import advice_of
from deplint.reports.terminal import printable
from deplint.tree.paths import join


def render_junit(report: Report, folder: str) -> str:
    """Return the report as XML, in ASCII. `folder` is the root as seen from the top of the checkout."""
    failures = sum(finding.severity is Severity.ERROR for finding in report.findings)
    totals = {"name": "deplint", "tests": str(len(report.findings) or 1), "failures": str(failures), "errors": "0"}
    document = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(document, "testsuite", totals, skipped=str(len(report.findings) - failures))
    seen: Counter[tuple[str, str]] = Counter()
    for finding in report.findings:
        path = printable(join(folder, finding.path))
        name = printable(f"{finding.rule}: {finding.message}")
        # A server knows a case by its class and name, so these hold no line number, and no two cases share them.
        seen[path, name] += 1
        if seen[path, name] > 1:
            name += f" ({seen[path, name]})"
        ElementTree.SubElement(suite, "testcase", classname=path, name=name).append(_result(finding, path))
    if not report.findings:  # Jenkins fails a build whose report has no case
        ElementTree.SubElement(suite, "testcase", classname="deplint", name="no findings")
    ElementTree.indent(document)
    body = ElementTree.tostring(document, encoding="us-ascii").decode()
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _result(finding: Finding, path: str) -> ElementTree.Element:
    """Return a failure for an error. A warning is a skipped case, since it must not fail the build."""
    result = ElementTree.Element("failure" if finding.severity is Severity.ERROR else "skipped")
    result.set("type", finding.rule)
    result.set("message", printable(finding.message))
    lines = [f"{path}:{finding.line}:{finding.column}: {finding.severity}[{finding.rule}] {finding.message}"]
    if finding.note:
        lines.append(f"note: {finding.note}")
    if advice := advice_of(finding):
        lines.append(f"help: {advice}")
    result.text = "\n".join(map(printable, lines))
    return result
