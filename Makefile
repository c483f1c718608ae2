PYTHON ?= python3
BIN = .venv/bin
PIP = $(BIN)/python -m pip install -qq --disable-pip-version-check --constraint constraints.txt
PYTEST = $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: run install test test-slow check access contract bench schema screenshots

run: .venv/runs  ## Serve, with the demo until the site has an account. ARGS="--host 0.0.0.0"
	@$(BIN)/htbm serve --demo-if-new $(ARGS)

install: .venv/develops  ## Set up .venv with the tools too.

test: install  ## Everything that is quick, and a few journeys in the browser.
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: install  ## The other journeys, and hosting.
	$(PYTEST) -m "slow and not access" $(ARGS)

check: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/djlint templates
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m django makemigrations --check --dry-run --settings tests.settings

access: install  ## Sweep every page, tray and card with axe, in both themes.
	$(BIN)/pytest --numprocesses 2 -m access

contract: install  ## Fuzz the API against its schema, and play through a generated client.
	$(BIN)/pytest tests/htbm/contract.py

bench: install  ## ARGS="dice" runs one.
	$(BIN)/python -m benchmarks $(ARGS)

schema: install  ## Rewrite the committed OpenAPI document.
	$(BIN)/python -m django spectacular --settings tests.settings --fail-on-warn --file docs/openapi.yaml

screenshots: install  ## Remake the manual's pictures from the demo.
	$(BIN)/pytest docs/screenshots/shoot.py

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "HTBM needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/runs: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	@echo "Installing HTBM into .venv, which takes a minute the first time."
	@$(PIP) --editable .
	@touch $@

.venv/develops: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(PIP) --editable '.[dev]'
	@touch .venv/runs $@
