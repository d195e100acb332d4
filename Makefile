PYTHON ?= python3
BIN := .venv/bin
# Python makes bytecode for what it imports, which is far less than all that pip installs.
INSTALL := QUADCADE_COMPILE=no $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
COMPILE := QUADCADE_ONLY=$(ONLY) $(BIN)/python setup.py --quiet build_ext --inplace
PYTEST := $(BIN)/pytest --numprocesses logical --maxprocesses 8 --dist worksteal
RULE_TESTS := tests/core tests/games/test_*.py tests/games/*/rules tests/games/chess/pgn

.PHONY: play serve test lint bench docs build clean

play: build
	@$(BIN)/quadcade

# `make serve FLAGS=--lan` lets friends join.
serve: build
	@$(BIN)/quadcade serve $(FLAGS)

# The rule tests run a second time as plain Python: both ways must agree.
# The tests start many processes, which would each compile every import if no bytecode were kept.
test: export PYTHONDONTWRITEBYTECODE :=
test: .venv/dev build
	$(PYTEST) $(FLAGS)
	$(PYTEST) --uncompiled $(RULE_TESTS)

lint: .venv/dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

# `make bench FLAGS=--full` takes hours; docs/performance.md says what the peers need.
bench: .venv/dev build
	$(BIN)/python -m benchmarks $(FLAGS)

# Makes the tables and pictures in docs/ from the code.
docs: .venv/dev build
	$(BIN)/python -m docs.tables
	$(BIN)/python -m docs.pictures
	$(BIN)/python -m docs.serving_picture

# Compiles what changed. `make build ONLY=chess` looks at one game.
build: .venv/installed
	@$(COMPILE)
	@$(BIN)/python -m compileall -q -j0 src || true

clean:
	rm -rf build .venv node_modules
	find src -name '*.so' -delete

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Quadcade needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# pip keeps only one core busy, so the kernels are compiled meanwhile.
.venv/installed: pyproject.toml | $(BIN)/python
	@echo "Setting up Quadcade in .venv. The first time takes a minute or so."
	@$(INSTALL) 'setuptools>=77' 'Cython>=3.3,<4'
	@needs="$$($(BIN)/python -c 'import setup; print(*setup.build_requirements())')"; \
		[ -z "$$needs" ] || $(INSTALL) "$$needs" || true
	@$(INSTALL) --no-build-isolation --editable . & pip=$$!; $(COMPILE); wait $$pip
	@touch $@

.venv/dev: .venv/installed
	@$(INSTALL) --no-build-isolation --editable '.[dev]'
	@touch $@

node_modules/.installed: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@
