"""An abstract interpreter that follows Python code as far as it builds parsers and command lines.

Nothing is run, and what is not modelled is unknown. `core.FlagInterpreter` holds the state, and the other modules take
it as `vm`.
"""
