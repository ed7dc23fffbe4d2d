from shop import tax


def total(cents: list[int]) -> int:
    return tax.add(sum(cents))
