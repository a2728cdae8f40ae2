PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test lint bench faults setup programs engines

run: $(VENV)/.run
	@$(BIN)/python -m tools.messages --compile
	@$(BIN)/spizzichino serve $(ARGS)

# Files run in the order of their names: by size, the few long tests would come last and leave cores idle.
# There are three workers even on two cores, since many tests wait for a server.
test: setup engines
	$(BIN)/pytest --numprocesses=3 --dist=loadfile --no-loadscope-reorder $(ARGS)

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

# Into the tests' own cache, or several of their processes would each compile the same code at once.
engines: $(VENV)/.dev
	@NUMBA_CACHE_DIR=build/compiled $(BIN)/python -c 'from bot.engine.levels import warm_up; warm_up()'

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
