from shop import tax

assert tax.add(100) == 120
