"""Making labels follow the targets that they name."""

from collections.abc import Iterable, Iterator, Mapping

from deplint.errors import CannotEditError
from deplint.findings import Edit
from deplint.targets.edits.reshapes import ReplaceString
from deplint.targets.graph import Node
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.references import Reference

Replacements = Mapping[Node, Node | None]  # what takes the place of each target that goes


def relabelling(ctx: SyncContext, references: Iterable[Reference], replaced_by: Replacements) -> Iterator[Edit]:
    """Raises CannotEditError."""
    for each in references:
        path, replacement = each.at.path, replaced_by[each.node]
        if obstacle := ctx.reason_not_to_edit(each.package):
            raise CannotEditError(obstacle)
        is_itself = replacement is not None and (replacement.folder, replacement.name) == (each.package, each.call)
        if replacement is None or is_itself:
            if not each.can_be_dropped:
                raise CannotEditError(f"{path}:{each.at.line} names it in {each.attribute or 'an expression'}")
            yield ReplaceString(path, each.text, "", each.call, each.attribute)
        else:
            yield ReplaceString(
                path, each.text, _label(ctx, each, replacement), attribute=each.attribute if each.is_bare else ""
            )
        if path == ctx.graph.build_files.get(each.package):
            yield ctx.expectation(path)


def _label(ctx: SyncContext, reference: Reference, replacement: Node) -> str:
    user = ctx.graph.nodes.get(f"//{reference.package}:{reference.call}")
    text = ctx.formatter.spell(
        user if user and user.is_target else ctx.placeholder_target(reference.package, ""), replacement
    )
    # A macro that other packages call has to say it in full.
    is_shared = reference.at.path.endswith(".bzl") and "//" in reference.text
    text = replacement.label if is_shared and "//" not in text else text
    # And one that other cells or repositories call has to say in which it is.
    cell = reference.text.partition("//")[0]
    is_same_cell = is_shared and replacement.workspace is reference.node.workspace
    return cell + text if is_same_cell and text.startswith("//") else text
