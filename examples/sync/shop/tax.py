def add(cents: int) -> int:
    return cents * 6 // 5
