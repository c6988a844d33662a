# Each target sets up what it needs in .venv, at the versions in constraints.txt.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# Prints the version, such as 3.12, of a Python that is new enough. Python 2 can run it too.
IF_NEW := -c 'import sys; v = sys.version_info[:2]; print("%d.%d" % v if v >= (3, 11) else "")'
CHOSEN = $(shell $(PYTHON) $(IF_NEW) 2>/dev/null)
IN_VENV := $(shell $(BIN)/python $(IF_NEW) 2>/dev/null)
NO_PYTHON = Lowball needs Python 3.11 or later and $(PYTHON) is older or missing, so install \
  one and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.12

# .venv is made anew if its Python is too old, is gone, or is not the one asked for.
ifeq ($(IN_VENV),)
.PHONY: .venv/pyvenv.cfg
else ifeq ($(origin PYTHON),command line)
ifneq ($(IN_VENV),$(CHOSEN))
.PHONY: .venv/pyvenv.cfg
endif
endif

.PHONY: demo run doctor test lint pins screenshots train

demo: .venv/demo.installed
	@$(BIN)/lowball demo $(ARGS)

run: .venv/run.installed
	@exec $(BIN)/lowball run

doctor: .venv/run.installed
	@$(BIN)/lowball doctor $(ARGS)

test: .venv/dev.installed
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshots: .venv/dev.installed
	$(BIN)/python -m tests.demo.screenshots

train: .venv/dev.installed
	$(BIN)/python -m trainer train

pins: .venv/dev.installed
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

.venv/pyvenv.cfg:
	$(if $(CHOSEN),,$(error $(NO_PYTHON)))
	rm -rf .venv
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/run.installed: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(INSTALL) -e .
	@touch $@

# pip would compile every file, and most are never imported. Python caches the rest as it goes.
unexport PYTHONDONTWRITEBYTECODE
.venv/%.installed: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(INSTALL) --no-compile -e ".[$*]"
	@touch $@
