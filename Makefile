PYTHON ?= python3
BIN = .venv/bin

.PHONY: run install test test-slow check access contract bench schema shapes migrations screenshots

run:  ## Serve, with the demo until the site has an account. ARGS="--host 0.0.0.0"
	@$(PYTHON) run.py $(ARGS)

install:  ## Set up .venv with the tools too.
	@$(PYTHON) run.py install

test:  ## Everything that is quick, and a few journeys in the browser.
	$(PYTHON) run.py test $(ARGS)

test-slow:  ## The other journeys, and hosting.
	$(PYTHON) run.py test -m "slow and not access" $(ARGS)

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

shapes: install  ## Record harmless growth in what is stored.
	$(BIN)/python -m tests.stored.accept

migrations: install
	$(BIN)/python -m django makemigrations --settings tests.settings $(ARGS)

screenshots: install  ## Remake the manual's pictures from the demo.
	$(BIN)/pytest docs/screenshots/shoot.py
