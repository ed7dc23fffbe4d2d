RATE = 0.2


def with_tax(price: float) -> float:
    return price * (1 + RATE)
