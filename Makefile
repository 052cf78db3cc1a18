NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11; do \
  $$p $(NEW_ENOUGH) && echo $$p && exit; done; echo python3)
VENV ?= .venv
# Further extras to install, separated by spaces: make test EXTRAS=torch
EXTRAS ?=

BIN := $(VENV)/bin
QUESTION := How soon must my landlord return my deposit, and can the landlord enter the flat without notice?

.PHONY: demo test lint install

demo: install
	$(BIN)/hereunder ask "$(QUESTION)" --from examples/laws --cases examples/cases.jsonl

test: $(VENV)/.has-dev install
	$(BIN)/python -m pytest $(PYTEST_ARGS)

lint: $(VENV)/.has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(VENV)/.has-base $(EXTRAS:%=$(VENV)/.has-%)

$(VENV)/.has-base: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Hereunder into $(VENV) ..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	@$(BIN)/python -m compileall -q src
	@touch $@

$(VENV)/.has-%: $(VENV)/.has-base
	@echo "Installing the $* extra ..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[$*]"
	@touch $@

$(BIN)/pip:
	@$(PYTHON) $(NEW_ENOUGH) || { \
	  echo "Hereunder needs Python 3.11 or later, but '$(PYTHON) --version' says: $$($(PYTHON) --version 2>&1)"; \
	  echo "Name a newer one, as in: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 1; } >&2
	$(PYTHON) -m venv $(VENV)
