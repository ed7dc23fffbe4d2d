from pricing import discount, tax


def total(cents: int) -> int:
    return tax.add(discount.apply(cents))
