"""What a change did to a parser's flags."""

from collections.abc import Sequence

from deplint.flags.records import Offer, OfferedFlag


def was_removed(flag: str, before: Sequence[Offer], today: Sequence[Offer]) -> bool:
    """A parser that has only now begun to define flags out of sight may have moved this one there."""
    is_newly_hidden = any(offer.hides_flags for offer in today) and not any(offer.hides_flags for offer in before)
    return bool(today) and flag in _names(before) - _names(today) and not is_newly_hidden


def successor(flag: str, before: Sequence[Offer], today: Sequence[Offer]) -> str:
    """The one flag that took the place of a removed one, or nothing."""
    old_names, new_names = _names(before), _names(today)
    old = [each for each in _flags(before) if flag in each.names]
    if len(old) != 1:
        return ""
    (lost,) = old
    added = [each for each in _flags(today) if old_names.isdisjoint(each.names)]
    replacements = [each for each in _flags(today) if not set(each.names).isdisjoint(lost.names)]
    replacements = replacements or [each for each in added if each.dest and each.dest == lost.dest]
    if not replacements and [each for each in _flags(before) if new_names.isdisjoint(each.names)] == old:
        replacements = added
    if len(replacements) != 1 or replacements[0].action != lost.action:
        return ""
    gone = [name for name in _like(flag, lost.names) if name not in new_names]
    offered = _like(flag, replacements[0].names)
    gained = [name for name in offered if name not in old_names] or offered
    return gained[gone.index(flag)] if len(gained) == len(gone) else ""  # a negated form follows its flag


def _flags(offers: Sequence[Offer]) -> list[OfferedFlag]:
    return list({tuple(flag.names): flag for offer in offers for flag in offer.flags}.values())


def _names(offers: Sequence[Offer]) -> set[str]:
    return {name for flag in _flags(offers) for name in flag.names}


def _like(flag: str, names: Sequence[str]) -> list[str]:
    """The long names for a long flag, and the short ones for a short."""
    return [name for name in names if name.startswith("--") == flag.startswith("--")]
