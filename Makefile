PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint fit bench chaos pins

run: .venv/.run
	@$(BIN)/awas serve

test: .venv/.dev
	$(BIN)/pytest -q

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# After a change to tests/cases/ or training/.
fit: .venv/.dev
	$(BIN)/python -m training

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks.check
	$(BIN)/python -m tests.benchmarks.posters --every 7
	$(BIN)/python -m tests.benchmarks.photos
	$(BIN)/python -m tests.benchmarks.load

chaos: .venv/.dev
	$(BIN)/python -m tests.benchmarks.chaos

# After a change to the dependencies in pyproject.toml. Needs uv.
pins:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate --extra dev -c requirements.txt pyproject.toml -o requirements-dev.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -r requirements.txt -e .
	@touch $@

.venv/.dev: requirements-dev.txt pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -r requirements-dev.txt -e .
	@touch $@ .venv/.run
