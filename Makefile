# Each target sets up what it needs in .venv, at the versions in constraints.txt.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: demo run test lint pins screenshots train

demo: .venv/demo.installed
	@$(BIN)/lowball demo $(ARGS)

run: .venv/run.installed
	@exec $(BIN)/lowball run

test: .venv/dev.installed
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshots: .venv/dev.installed
	$(BIN)/python -m tests.demo.screenshots

train: .venv/dev.installed
	$(BIN)/python -m trainer triple-draw
	$(BIN)/python -m trainer single-draw

pins: .venv/dev.installed
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

.venv/%.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e ".[$*]"
	@touch $@
