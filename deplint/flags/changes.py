"""What a change did to a parser's flags."""

from collections.abc import Sequence

from deplint.flags.records import Offer, OfferedFlag


def was_removed(flag: str, before: Sequence[Offer], today: Sequence[Offer]) -> bool:
    """Return whether the parser had `flag` before the change and no longer has it.

    A parser that has only now begun to define flags out of sight may have moved the flag there, so it does not count.
    """
    is_newly_hidden = any(offer.hides_flags for offer in today) and not any(offer.hides_flags for offer in before)
    return bool(today) and flag in _names(before) - _names(today) and not is_newly_hidden


def successor(flag: str, before: Sequence[Offer], today: Sequence[Offer]) -> str:
    """Return the flag that replaced the removed `flag`, or "" unless there is exactly one."""
    old_options = [option for option in _flags(before) if flag in option.names]
    if len(old_options) != 1:
        return ""
    (old_option,) = old_options
    replacements = _replacements(old_option, before, today)
    if len(replacements) != 1 or replacements[0].action != old_option.action:
        return ""
    old_names, new_names = _names(before), _names(today)
    removed_names = [name for name in _same_style(flag, old_option.names) if name not in new_names]
    offered_names = _same_style(flag, replacements[0].names)
    added_names = [name for name in offered_names if name not in old_names] or offered_names
    if len(added_names) != len(removed_names):
        return ""
    return added_names[removed_names.index(flag)]  # by position, so that `--no-old` becomes `--no-new`


def _replacements(old_option: OfferedFlag, before: Sequence[Offer], today: Sequence[Offer]) -> list[OfferedFlag]:
    """Return the options that may have replaced `old_option`.

    These are the options that keep one of its names, or else the new ones with its dest. Failing both, they are all
    the new options, provided that no other option was removed.
    """
    if same_name := [option for option in _flags(today) if not set(option.names).isdisjoint(old_option.names)]:
        return same_name
    old_names, new_names = _names(before), _names(today)
    added = [option for option in _flags(today) if old_names.isdisjoint(option.names)]
    if same_dest := [option for option in added if option.dest and option.dest == old_option.dest]:
        return same_dest
    removed = [option for option in _flags(before) if new_names.isdisjoint(option.names)]
    return added if removed == [old_option] else []


def _flags(offers: Sequence[Offer]) -> list[OfferedFlag]:
    return list({tuple(flag.names): flag for offer in offers for flag in offer.flags}.values())


def _names(offers: Sequence[Offer]) -> set[str]:
    return {name for flag in _flags(offers) for name in flag.names}


def _same_style(flag: str, names: Sequence[str]) -> list[str]:
    """Return the long names if `flag` is long, and the short names if it is short."""
    return [name for name in names if name.startswith("--") == flag.startswith("--")]
