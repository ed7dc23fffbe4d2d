"""The answer of `deplint why`, as JSON."""

import json

from deplint.commands.explain import Explanation


def render_explanation_json(explanation: Explanation) -> str:
    targets = [
        {"label": route.label, "reaches": route.reaches, "chain": [step._asdict() for step in route.chain]}
        for route in explanation.routes
    ]
    document = {"version": 1, "reaches": explanation.reaches, "targets": targets, "text": list(explanation.lines)}
    return json.dumps(document, indent=2) + "\n"
