PYTHON ?= python3
LOCK ?= constraints.txt
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint $(LOCK)
PYTEST := $(BIN)/pytest -n auto --dist worksteal

.PHONY: run test test-quick lint test-installed windows test-windows benchmarks pictures messages lock

run: .venv/for-running  ## Serve the site. ARGS=--lan shares it.
	$(BIN)/stompsheet serve $(ARGS)

test: .venv/for-testing
	$(BIN)/python -m compileall -q webapp  # or each program that a test starts may do it again
	$(PYTEST) $(ARGS)

test-quick: .venv/for-testing  ## Leave out the tests that have a marker.
	$(PYTEST) -m 'not (browser or process or postgresql or pdf or slow)' $(ARGS)

lint: .venv/for-testing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	node tests/compat/check.js static templates

test-installed: .venv/for-testing  ## Install from a wheel and from git, then serve and print.
	$(BIN)/pytest tests/installed/check_installs.py

windows: .venv/for-windows  ## Build the zip for Windows, in dist/.
	$(BIN)/python -m windows

test-windows: .venv/for-testing .venv/for-windows  ## Build that zip, and use it under Wine.
	sh .ci/system-packages wine
	$(BIN)/pytest tests/installed/check_windows.py $(ARGS)

benchmarks: .venv/for-testing .venv/peers
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/for-testing  ## Make the README's pictures again.
	$(BIN)/python -m docs.make_pictures

messages: .venv/for-testing  ## Bring the catalogues up to date. ARGS=fr starts a new one.
	$(BIN)/python -m translating $(ARGS)

lock: | $(BIN)/python  ## Pin the newest versions that pyproject.toml allows.
	$(PYTHON) -m venv --clear .venv/locking
	.venv/locking/bin/python -m pip install --quiet '.[dev]'
	echo '# The versions that make installs. "make lock" writes this file.' > .venv/locking/pins
	.venv/locking/bin/python -m pip freeze --exclude stompsheet --exclude plutoprint >> .venv/locking/pins
	mv .venv/locking/pins constraints.txt
	rm -r .venv/locking

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/for-running: pyproject.toml constraints.txt .ci/system-packages | $(BIN)/python
	$(INSTALL) --editable .
	-sh .ci/system-packages printing
	touch $@

.venv/for-testing: .venv/for-running tests/compat/package-lock.json
	$(INSTALL) --editable '.[dev]'
	sh .ci/system-packages printing testing
	cd tests/compat && npm ci --ignore-scripts --no-audit --no-fund
	touch $@

.venv/for-windows: .venv/for-running
	$(INSTALL) pefile uv
	sh .ci/system-packages windows
	touch $@

# d20 needs an old lark that would overwrite ours, so it gets a folder of its own.
.venv/peers: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --target $@ d20
