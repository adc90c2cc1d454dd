PYTHON ?= python3
BIN := .venv/bin
INSTALL ?= $(BIN)/python -m pip install
UV ?= $(BIN)/uv
INSTALLED := .venv/installed
PYTEST = $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal --durations 5

.PHONY: demo test test-all lint bench stress fuzz tour constraints browser

demo: $(INSTALLED)
	$(BIN)/funfair demo

test: browser
	$(PYTEST) -m "not long"

test-all: browser
	$(PYTEST)

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: browser
	$(BIN)/python -m tests.benchmarks

stress: browser
	FUNFAIR_SOAK_TURNS=20000 $(BIN)/pytest --quiet tests/browser/test_soak.py
	$(BIN)/python -m tests.stress

fuzz: browser
	$(BIN)/python -m tests.fuzz
	$(BIN)/python -m tests.fuzz.language

tour: browser
	$(BIN)/python -m tests.tour -o dist/tour

# Keeps the versions that are there, and adds what pyproject.toml now needs. UPGRADE=--upgrade renews them all.
constraints:
	$(UV) pip compile --quiet pyproject.toml --all-extras --universal --python-version 3.11 --no-annotate \
		--custom-compile-command "make constraints" --output-file constraints.txt $(UPGRADE)

browser: $(INSTALLED)
	$(BIN)/python -m tests.support.chromium

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info < (3, 15) else "Funfair needs Python 3.11 to 3.14. Name one: make PYTHON=python3.14")'
	$(PYTHON) -m venv .venv
	$(INSTALL) --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
