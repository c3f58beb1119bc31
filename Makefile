PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
EXTRACT := $(BIN)/pybabel --quiet extract --omit-header --add-location=file --sort-by-file --mapping-file pyproject.toml bot
# Not in the root, where a package.json makes Heroku build a Node app.
WEB := tests/web
PEER := tests/bench/peer
NODE_BIN := $(WEB)/node_modules/.bin
BIOME := $(NODE_BIN)/biome check --config-path $(WEB) bot/web/page bot/channels/playground/page $(PEER)/*.js

.PHONY: run test test-slow test-all lint format messages bench soak

run: .venv/.run
	@$(BIN)/streetjack serve $(ARGS)

# The quick tests keep every core busy, while the slow ones mostly wait.
WORKERS := 4
test: WORKERS := auto
test: MARKS := not slow
test-slow: MARKS := slow
test-slow test-all: $(WEB)/node_modules/.dev  # for axe-core
test test-slow test-all: .venv/.dev
	@$(BIN)/python -m compileall -q bot engine storage  # for the processes that the tests start
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal -m '$(MARKS)' $(ARGS)

lint: .venv/.dev $(WEB)/node_modules/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) --error-on-warnings
	$(NODE_BIN)/tsc --project $(WEB)
	$(NODE_BIN)/eslint --config $(WEB)/eslint.config.js bot/web/page
	$(NODE_BIN)/stylelint --config $(WEB)/stylelint.config.js 'bot/web/page/*.css'
	$(EXTRACT) -o /dev/stdout | diff bot/locales/messages.pot - || { echo 'The catalogue is stale: run make messages'; exit 1; }

format: .venv/.dev $(WEB)/node_modules/.dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIOME) --write

messages: .venv/.dev
	$(EXTRACT) -o bot/locales/messages.pot

bench: .venv/.bench $(PEER)/node_modules/.dev
	$(BIN)/python -m tests.bench $(ARGS)

soak: .venv/.dev
	$(BIN)/python -m tests.soak $(ARGS)

.venv/.run: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Streetjack needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	@echo "Setting up .venv (about a minute, the first time only)"
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(PIP) -r requirements.txt
	@$(PIP) --no-deps -e .
	@touch $@

.venv/.dev: .venv/.run requirements-dev.txt
	@$(PIP) -r requirements-dev.txt
	@touch $@

.venv/.bench: .venv/.dev requirements-bench.txt
	@$(PIP) -r requirements-bench.txt
	@touch $@

%/node_modules/.dev: %/package.json
	@command -v npm >/dev/null || { echo "Installing $< needs Node.js and npm."; exit 1; }
	@cd $* && npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@
