from shop.tax import with_tax


def test_tax_is_added():
    assert with_tax(10) == 12
