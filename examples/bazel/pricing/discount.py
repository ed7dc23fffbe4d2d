def apply(cents: int) -> int:
    return cents * 9 // 10
