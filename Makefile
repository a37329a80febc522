PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PRETTIER := $(VENV)/node_modules/.bin/prettier --print-width 100 --log-level warn runtime benchmarks/*.js

.PHONY: generate test test-slow test-clients lint format bench bench-peers dist

generate: $(VENV)/.generator
	$(BIN)/thinkspec generate --new-version

test: $(VENV)/.dev $(if $(shell command -v npm),$(VENV)/.typescript)
	$(BIN)/python -m pytest -n auto -m "not slow" $(ARGS)

# What needs a browser, a type checker, an install, or a run without the cache.
test-slow: $(VENV)/.dev $(VENV)/.typescript
	$(BIN)/python -m pytest -n auto -m slow $(ARGS)

# LiteLLM and the frameworks pin libraries that we use too, so each has its own environment.
test-clients: build/litellm/.ready build/gateway/.ready build/frameworks/.ready
	build/litellm/bin/python -m pytest tests/clients/test_litellm.py -k "not its_proxy" $(ARGS)
	build/gateway/bin/python -m pytest tests/clients/test_litellm.py -k its_proxy $(ARGS)
	build/frameworks/bin/python -m pytest tests/clients/test_frameworks.py $(ARGS)

build/%/.ready: pyproject.toml
	$(PYTHON) -m venv build/$*
	build/$*/bin/python -m pip install --quiet -e '.[test-$*]'
	touch $@

lint: $(VENV)/.dev $(VENV)/.typescript
	$(BIN)/ruff check .
	$(BIN)/black --check --quiet --diff .
	$(BIN)/mypy
	$(BIN)/mypy --python-version 3.10 --cache-dir .mypy_cache/rules generated/python
	$(BIN)/lint-imports --no-cache
	$(PRETTIER) --check
	$(VENV)/node_modules/.bin/tsc --project runtime
	$(BIN)/thinkspec generate --check --no-cache --new-version

format: $(VENV)/.dev $(VENV)/.typescript
	$(PRETTIER) --write
	$(BIN)/ruff check --quiet --fix-only --exclude generated .
	$(BIN)/black --quiet --extend-exclude '^/generated/' .

bench: $(VENV)/.dev $(VENV)/.typescript
	$(BIN)/python -m benchmarks $(ARGS)

# The peers get an environment of their own, since they pin libraries that we use too.
bench-peers:
	$(PYTHON) -m venv build/peers
	build/peers/bin/python -m pip install --quiet '.[peers]'
	build/peers/bin/python -m benchmarks $(ARGS)

dist: $(VENV)/.dev
	rm -rf dist
	$(BIN)/thinkspec generate --check --new-version
	$(BIN)/python -m build --outdir dist .
	$(BIN)/python -m build --outdir dist generated/python
	npm pack --silent --pack-destination dist ./generated/js
	$(INSTALL) twine
	$(BIN)/twine check --strict dist/*.whl dist/*.tar.gz
	npx --yes publint run --strict dist/*.tgz
	npx --yes @arethetypeswrong/cli --profile esm-only dist/*.tgz

$(VENV)/.generator: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) -e .
	touch $@

$(VENV)/.dev: $(VENV)/.generator
	$(INSTALL) -e '.[dev]'
	touch $@

$(VENV)/.typescript: $(VENV)/.generator
	npm install --silent --no-save --prefix $(VENV) typescript@7.1.2 prettier@3.10.3 \
	  @anthropic-ai/sdk @ai-sdk/anthropic ai ajv esbuild pyright
	touch $@
