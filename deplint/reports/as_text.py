"""The formats for people: full, concise, statistics, and the summary."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from deplint.findings import Finding, Location, Report, Severity, Unjudged
from deplint.reports.terminal import Style, count, paint, printable

_MOST_RELATED = 5
_MOST_LINE_LENGTH = 200


def advice_of(finding: Finding) -> str:
    return finding.help or (finding.fix.description if finding.fix else "")


def _place_text(place: Location) -> str:
    return printable(f"{place.path}:{place.line}:{place.column}")


def render_concise(report: Report, colour: bool) -> str:
    return "".join(
        f"{_place_text(finding.at)}: {_title(finding, colour)} {printable(finding.message)}\n"
        for finding in report.findings
    )


def render_full(report: Report, line_at: Callable[[Location], str | None], colour: bool) -> str:
    return "".join("\n".join(_full(finding, line_at(finding.at), colour)) + "\n\n" for finding in report.findings)


def _title(finding: Finding, colour: bool) -> str:
    return paint(f"{finding.severity}[{finding.rule}]", Style[finding.severity.name], colour)


def _full(finding: Finding, line: str | None, colour: bool) -> Iterator[str]:
    margin = " " * max(2, len(str(finding.line)))
    yield f"{_title(finding, colour)}: {paint(printable(finding.message), Style.STRONG, colour)}"
    yield f"{margin}{paint('-->', Style.FRAME, colour)} {_place_text(finding.at)}"
    if line and line.strip():
        bar = paint(f"{margin} |", Style.FRAME, colour)
        shown = line if len(line) <= _MOST_LINE_LENGTH else line[:_MOST_LINE_LENGTH] + "..."
        numbered_bar = paint(f"{finding.line:>{len(margin)}} |", Style.FRAME, colour)
        yield from (bar, f"{numbered_bar} {printable(shown)}", bar)
    if finding.note:
        yield f"{margin}note: {printable(finding.note)}"
    advice = advice_of(finding)
    others = [place for place in finding.related if place.path not in advice or not place.message.endswith("here")]
    for place in others[:_MOST_RELATED]:
        yield f"{margin}note: {printable(f'{place.path}:{place.line}: {place.message}')}"
    if len(others) > _MOST_RELATED:
        yield f"{margin}note: and {count(len(others) - _MOST_RELATED, 'more place')}"
    if advice:
        yield f"{margin}{paint('help', Style.HELP, colour)}: {printable(advice)}"


def render_statistics(report: Report) -> str:
    totals = Counter((finding.rule, finding.severity) for finding in report.findings)
    fixable = Counter(finding.rule for finding in report.findings if finding.has_safe_fix)
    rows = sorted(totals.items(), key=lambda row: (-row[1], row[0]))
    return "".join(
        f"{total:>6}  {severity:<7}  {rule}" + (f" ({fixable[rule]} fixable)" if fixable[rule] else "") + "\n"
        for (rule, severity), total in rows
    )


def render_summary(report: Report) -> str:
    totals = Counter(finding.severity for finding in report.findings)
    parts = [count(totals[severity], severity) for severity in Severity if totals[severity]] or ["No findings"]
    if report.breaking:
        parts.append(f"{report.breaking:,} breaking")
    if report.fixed:
        parts.append(f"{report.fixed:,} fixed")
    fixes = Counter(finding.fix.safe for finding in report.findings if finding.fix)
    for is_safe, flags in ((True, "--fix"), (False, "--fix --unsafe-fixes")):
        # After `--staged --fix` the index still has the findings that were fixed.
        if fixes[is_safe] and not (is_safe and report.fixed):
            share = "" if fixes[is_safe] == len(report.findings) else f"{fixes[is_safe]:,} "
            parts.append(f"{share}fixable with {flags}")
    details = [count(report.files, "file"), count(report.targets, "target")]
    if report.preexisting:
        # No number: it would count the strict rules that only a change is held to, and so dwarf a plain check's.
        details.append("older findings not shown")
    if report.not_breaking:
        details.append(f"{count(report.not_breaking, 'other finding')} hidden by --only-breaking")
    if report.baselined:
        details.append(f"{report.baselined:,} in the baseline")
    if report.stale_baseline_entries:
        details.append(count(report.stale_baseline_entries, "stale baseline entry", "stale baseline entries"))
    return f"{', '.join(parts)} ({', '.join(details)}{_how_much_was_judged(report)})\n"


def _how_much_was_judged(report: Report) -> str:
    counts = {"imports": report.imports, "command lines": report.command_lines}
    shares = [f"{100 * judged // total}% of {things}" for things, (judged, total) in counts.items() if total]
    text = f"; {' and '.join(shares)} judged" if shares else ""
    if any(judged < total for judged, total in counts.values()):
        return f"{text}: see --verbose"
    if report.unknowns:
        text += f", {len(report.unknowns):,} not judged: see --verbose"
    return text


def render_unjudged(unjudged: Sequence[Unjudged]) -> str:
    """Return the list of what was not judged, grouped by cause, the commonest first."""
    groups: dict[tuple[str, str], list[Location]] = {}
    for item in unjudged:
        groups.setdefault((item.cause, item.advice), []).append(item.at)
    lines = []
    for (cause, advice), places in sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])):
        lines.append(f"not judged: {cause} ({len(places):,})")
        lines += [f"  {place.path}:{place.line}: {place.message}" for place in places]
        if advice:
            lines.append(f"  help: {advice}")
    return "".join(f"{printable(line)}\n" for line in lines)
