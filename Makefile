PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
LOWEST := .venv/lowest
JOBS ?= auto

.PHONY: setup demo test lowest lint benchmarks docs agreement

setup: $(INSTALLED)

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/python -m compileall -q deplint rules
	touch $@

demo: $(INSTALLED)
	$(BIN)/deplint check --root examples/buck --exit-zero
	$(BIN)/deplint check --root examples/buck --exit-zero --diff
	$(BIN)/deplint sync --root examples/sync --all --diff || test $$? = 1
	$(BIN)/deplint sync --root examples/init --init --diff || test $$? = 1

test: $(INSTALLED)
	$(BIN)/python -m pytest -q --numprocesses $(JOBS) --dist worksteal

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deplint check --strict

# Shows only that the benchmarks still run. docs/measurements.md says how to measure with them.
benchmarks: $(INSTALLED)
	$(BIN)/python .ci/try_benchmarks.py

docs: $(INSTALLED)
	$(BIN)/python docs/generate_rules.py

# Needs real Bazel, so it is not part of `test`: see docs/measurements.md.
agreement: $(INSTALLED)
	$(BIN)/python benchmarks/bazel_agreement.py "$(BAZEL_ENV)"

# The tests, with the oldest release of each dependency that pyproject.toml allows.
lowest:
	$(PYTHON) -m venv --clear $(LOWEST)
	sed -n '/^dependencies/,/^]/s/^ *"\(.*\)>=\([^",]*\).*/\1==\2/p' pyproject.toml > $(LOWEST)/pins.txt
	$(LOWEST)/bin/python -m pip install --quiet --constraint $(LOWEST)/pins.txt --editable . absl-py fire pytest pytest-lsp pytest-xdist typer tyro
	$(LOWEST)/bin/python -m pytest -q --numprocesses $(JOBS) --dist worksteal
