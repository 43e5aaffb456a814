PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
# The tests start many interpreters, which would each compile the source again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -o tmp_path_retention_policy=failed

.PHONY: demo test quick lint chaos bench up servers

demo: .venv/installed
	$(BIN)/riskqueue demo

test: lint servers
	@sh scripts/need.sh node mariadb chromium
	$(PYTEST) --numprocesses 4 --dist loadfile --no-loadscope-reorder

quick: .venv/installed-dev
	$(PYTEST) tests/unit

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

chaos: .venv/installed-dev servers
	$(BIN)/python -m tests.chaos $(ARGS)

bench: .venv/installed-dev .venv/peers/installed servers
	@sh scripts/need.sh spark
	$(BIN)/python -m benchmarks $(ARGS)

up: .env
	docker compose up --build --detach --wait worker ui

.env:
	sh scripts/write-env.sh

servers:
	@sh scripts/need.sh redis postgresql

$(BIN)/python:
	@command -v $(PYTHON) >/dev/null || { echo "$(PYTHON) was not found. Install it, or run make PYTHON=PATH." >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing riskqueue into .venv, which takes a minute or two."
	$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing riskqueue and its test tools into .venv, which takes a minute or two."
	$(INSTALL) --editable '.[dev]'
	@touch .venv/installed $@

.venv/peers/installed: benchmarks/peers.txt | $(BIN)/python
	$(PYTHON) -m venv .venv/peers
	.venv/peers/bin/python -m pip install --quiet --requirement $<
	@touch $@
