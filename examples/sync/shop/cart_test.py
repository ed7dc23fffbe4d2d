from shop import cart

assert cart.total([40, 60]) == 120
