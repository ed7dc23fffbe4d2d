"""The smallest host: it knows no build system, and notes the calls of unknown functions."""

import textwrap

from deplint.starlark import syntax
from deplint.starlark.interpreter import Interpreter
from deplint.starlark.values import Either, Opaque, unknown


class Evaluated:
    def __init__(self, text):
        self.calls = []
        self.vm = Interpreter(self, set())
        self.names = self.vm.run(syntax.parse("BUILD", textwrap.dedent(text)))
        self.errors = [failure.message for failure in self.vm.failures if failure.is_certain]

    def __getitem__(self, name):
        return plain(self.names[name])

    def load(self, label, at):
        return {}

    def field(self, name, value):
        return value

    def call_macro(self, vm, macro, args, kwargs):
        return vm.run_function(macro, args, kwargs)

    def call_unknown(self, vm, callee, args, kwargs):
        self.calls.append((callee.name, kwargs))
        return unknown(args, kwargs)


def plain(value):
    """Return the value as plain Python: what is not known becomes `...`, and alternatives become a set."""
    if type(value) is Opaque:
        return ...
    if type(value) is Either:
        return set(map(plain, value.arms))
    if type(value) is dict:
        return {key: plain(item) for key, item in value.items()}
    return type(value)(map(plain, value)) if type(value) in (list, tuple) else value
