"""Making labels follow the targets that they name."""

from collections.abc import Iterable, Iterator, Mapping

from deplint.errors import CannotEditError
from deplint.findings import Edit
from deplint.targets.edits.reshapes import Respell
from deplint.targets.graph import Node
from deplint.targets.sync.context import Workshop
from deplint.targets.sync.references import Reference

Heirs = Mapping[Node, Node | None]  # what takes the place of each target that goes


def relabelling(shop: Workshop, references: Iterable[Reference], heirs: Heirs) -> Iterator[Edit]:
    """Raises CannotEditError."""
    for each in references:
        path, heir = each.at.path, heirs[each.node]
        if obstacle := shop.reason_not_to_edit(each.package):
            raise CannotEditError(obstacle)
        is_itself = heir is not None and (heir.folder, heir.name) == (each.package, each.call)
        if heir is None or is_itself:
            if not each.can_be_dropped:
                raise CannotEditError(f"{path}:{each.at.line} names it in {each.attribute or 'an expression'}")
            yield Respell(path, each.text, "", each.call, each.attribute)
        else:
            yield Respell(path, each.text, _label(shop, each, heir), attribute=each.attribute if each.is_bare else "")
        if path == shop.graph.build_files.get(each.package):
            yield shop.expectation(path)


def _label(shop: Workshop, reference: Reference, heir: Node) -> str:
    user = shop.graph.nodes.get(f"//{reference.package}:{reference.call}")
    text = shop.speller.spell(user if user and user.is_target else shop.stand_in(reference.package, ""), heir)
    # A macro that other packages call has to say it in full.
    is_shared = reference.at.path.endswith(".bzl") and "//" in reference.text
    text = heir.label if is_shared and "//" not in text else text
    # And one that other cells or repositories call has to say in which it is.
    cell = reference.text.partition("//")[0]
    is_same_cell = is_shared and heir.workspace is reference.node.workspace
    return cell + text if is_same_cell and text.startswith("//") else text
