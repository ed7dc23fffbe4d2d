"""Findings, as an editor shows them."""

from lsprotocol import types

from deplint.findings import Finding, Location, Severity
from deplint.reports.as_text import advice_of
from deplint.reports.terminal import printable
from deplint.server.checkout import Checkout

SOURCE = "deplint"
_SEVERITIES = {Severity.ERROR: types.DiagnosticSeverity.Error, Severity.WARNING: types.DiagnosticSeverity.Warning}
_MOST_RELATED = 10


def diagnostic(checkout: Checkout, finding: Finding) -> types.Diagnostic:
    details = (f"{title}: {text}" for title, text in (("note", finding.note), ("help", advice_of(finding))) if text)
    related = [
        types.DiagnosticRelatedInformation(location(checkout, place), printable(place.message))
        for place in finding.related[:_MOST_RELATED]
    ]
    return types.Diagnostic(
        range=checkout.text_of(finding.path).range_at(finding.at),
        message="\n".join(map(printable, (finding.message, *details))),
        severity=_SEVERITIES[finding.severity],
        code=finding.rule,
        source=SOURCE,
        related_information=related or None,
    )


def location(checkout: Checkout, at: Location) -> types.Location:
    return types.Location(checkout.uri_of(at.path), checkout.text_of(at.path).range_at(at))
