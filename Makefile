# Every target sets up what it needs in .venv first.
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)
# Two processes of one thread each keep two cores busier than one process does.
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist worksteal

.PHONY: demo lab plots quick test lint bench soak setup hpsv3 test-hpsv3 test-served

demo: setup  ## paint four pictures, then train a few real steps and write a page about them
	-$(BIN)/rlpaint paint "Draw a peach hibiscus in watercolour" -n 4 --out "$${RLPAINT_HOME:-data/work}/demo"
	$(BIN)/rlpaint train --run "$${RLPAINT_HOME:-data/work}/runs/demo" --steps 3 --prompt "Draw a peach hibiscus in watercolour"

lab: setup  ## open the notebooks
	$(BIN)/jupyter lab notebooks $$([ "$$(id -u)" = 0 ] && echo --allow-root)

plots: setup  ## redraw the study's plots in docs/plots, and print its tables, from the recorded logs
	$(BIN)/python scripts/study_figures.py
	$(BIN)/python scripts/study_plots.py docs/plots

quick: setup  ## the tests that need no large model and no notebook
	$(PYTEST) -m "not slow"

test: setup  ## all tests, the notebooks among them
	$(PYTEST)

test-served: setup  ## paint, audit and train through a real OpenAI-compatible server, with small models
	$(BIN)/python -m pytest tests/served/test_recipe.py

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: setup  ## run this on an otherwise idle machine
	$(BIN)/python tests/benchmarks/render.py
	$(BIN)/python tests/benchmarks/rater.py
	$(BIN)/python tests/benchmarks/editor.py
	$(BIN)/python tests/benchmarks/diagnose.py
	$(BIN)/python tests/benchmarks/prompt.py
	$(BIN)/python tests/benchmarks/step.py

soak: setup
	$(BIN)/python tests/benchmarks/soak.py

hpsv3: .venv-hpsv3/.installed  ## serve HPSv3; pass flags as ARGS="--port 8765"
	.venv-hpsv3/bin/python scripts/hpsv3_server.py $(ARGS)

test-hpsv3: setup .venv-hpsv3/.installed  ## that server, through the real package, on a tiny random checkpoint
	$(BIN)/python -m pytest tests/hpsv3/test_server.py

.venv-hpsv3/.installed: environment-hpsv3.yml
	sh scripts/setup.sh hpsv3
	touch $@

setup: .venv/.installed data/library/built/things.js
	@sh scripts/setup.sh browser

# Installing builds the open things too, so this runs only after a change.
data/library/built/things.js: data/library/chosen.csv scripts/build_things.py scripts/icons.py rlpaint/library/outlines.py | .venv/.installed
	$(BIN)/python scripts/build_things.py

.venv/.installed: pyproject.toml environment.yml package-lock.json
	sh scripts/setup.sh python
	touch $@
