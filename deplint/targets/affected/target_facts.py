"""What is printed of a target, and whether it is a test."""

import re

from deplint.targets.affected.model import TargetFacts
from deplint.targets.graph import Graph
from deplint.targets.inputs import TargetInputs
from deplint.targets.model import Role

_TEST_KIND = re.compile(r"(?:^|_)(?:g|unit)?tests?(?:$|_(?!lib|bin|data|util|suite$|runner|srcs|files))|._test_suite$")
_MAKES_NO_TESTS = re.compile(r"(?:library|binary|import|image|wheel|bundle|files?|flag|setting|group|module|tar|zip)$")


def target_facts(graph: Graph, folder: str) -> dict[str, TargetFacts]:
    """Return what is printed of each target of the package, by its key."""
    inputs = graph.packages.inputs(folder).targets
    facts = {}
    for node in graph.targets_in(folder):
        own, target = inputs.get(node.name, TargetInputs()), node.target
        is_test = target.role is Role.TEST or (not node.is_python and bool(_TEST_KIND.search(target.kind)))
        is_unknown_macro = own.is_macro and target.role is Role.UNKNOWN
        may_make_tests = is_unknown_macro and not is_test and not _MAKES_NO_TESTS.search(target.kind)
        build_file = graph.build_files[folder]
        facts[node.key] = TargetFacts(
            node.label, target.kind, build_file, own.tags, node.is_python, is_test, may_make_tests
        )
    return facts
