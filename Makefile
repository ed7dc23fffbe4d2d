PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: setup demo test lint docs agreement

setup: $(INSTALLED)

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/python -m compileall -q deplint rules
	touch $@

demo: $(INSTALLED)
	$(BIN)/deplint check --root examples/buck --exit-zero
	$(BIN)/deplint check --root examples/buck --exit-zero --diff

test: $(INSTALLED)
	$(BIN)/python -m pytest -q --numprocesses auto

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deplint check --strict

docs: $(INSTALLED)
	$(BIN)/python docs/generate_rules.py

# Needs real Bazel, so it is not part of `test`: see docs/measurements.md.
agreement: $(INSTALLED)
	$(BIN)/python benchmarks/bazel_agreement.py "$(BAZEL_ENV)"
