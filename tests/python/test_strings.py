from deplint.python.strings import dotted_strings


def test_only_whole_literals_that_look_like_modules_count():
    text = '''
"""Uses 'in_docstring'."""
APPS = ["shop.cart", 'baskets', "two words", "1.5", "a/b.py", ""]  # "in_comment"
serve("shop.web:app.main", f"shop.{name}")
'''
    assert dotted_strings(text) == ["baskets", "shop.cart", "shop.web"]
