"""A tolerant Starlark evaluator. It reports calls, and knows nothing of Python targets."""
