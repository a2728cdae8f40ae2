PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test lint bench faults setup programs

run: $(VENV)/.run
	@$(BIN)/python -m tools.messages --compile
	@$(BIN)/spizzichino serve $(ARGS)

# Files run in the order of their names: by size, the few long tests would come last and leave cores idle.
test: setup
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile --no-loadscope-reorder $(ARGS)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.messages --check
	npm run --silent lint
	npm run --silent types

bench: setup
	@$(BIN)/python -m benchmarks.load $(ARGS)

faults: setup
	@$(BIN)/python -m benchmarks.faults $(ARGS)

setup: $(VENV)/.dev programs node_modules/.package-lock.json
	@$(BIN)/python -m tools.messages --compile

programs:
	@$(PYTHON) -m tests.support.programs

node_modules/.package-lock.json: package-lock.json | programs
	@if command -v npm >/dev/null; then npm ci --silent; fi

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Python 3.11 or later is needed")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable . polib
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.run
