PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
BIOME = npx --yes @biomejs/biome@2.6.11
BROWSER_TESTS ?= browser

.PHONY: run test test-browser format lint lint-page check-wheel bench soak

run: $(VENV)/.has-run
	$(BIN)/tinstar run --or-demo

test: $(VENV)/.has-dev
	$(BIN)/python -m pytest -q -n auto --dist worksteal

# Needs Chromium or Chrome on the PATH, or named in the BROWSER_PATH variable.
test-browser: $(VENV)/.has-dev $(VENV)/.has-browser
	$(BIN)/python -m pytest -q -m '$(BROWSER_TESTS)'

format: $(VENV)/.has-dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .

lint: $(VENV)/.has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python .ci/check_private_names.py benchmarks bot cogs games harness storage tests

# The demo's JavaScript and CSS. Needs Node.js. `make lint-page FIX=--write` also formats them.
lint-page:
	$(BIOME) check --error-on-warnings $(FIX)

check-wheel: $(VENV)/.has-dev
	$(BIN)/python .ci/check_wheel.py

bench: $(VENV)/.has-dev $(VENV)/.has-bench
	$(BIN)/python -m benchmarks

soak: $(VENV)/.has-dev
	$(BIN)/python -m benchmarks.soak

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo 'Tinstar needs Python 3.11 or later. Name one with: make PYTHON=python3.12'; exit 1; }
	$(PYTHON) -m venv $(VENV) || { rm -f $(BIN)/python; exit 1; }

$(VENV)/.has-run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	touch $@

$(VENV)/.has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[$*]'
	touch $@
