# `scripts/setup` installs what is missing and prints the environment to build in.
SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.PHONY: run demo dev cards test test-rust lint format check-release fuzz dist install try-install smoke hosting soak env
.PHONY: bench-cards bench-mines bench-review bench-battle bench-nights bench-import bench-site bench-loops

in-env = unset MAKEFLAGS && eval "$$(scripts/setup $(1))" &&
SOURCES := $(shell find src style public migrations) Cargo.toml Cargo.lock Leptos.toml build.rs .cargo/config.toml
# Any other build of the site empties target/site, and this mark with it.
DEV_BUILD := target/site/.dev-build

run: $(DEV_BUILD)
	@exec target/taverne serve $(if $(LAN),--addr 0.0.0.0:3000)

demo: $(DEV_BUILD)
	@exec target/taverne demo $(if $(LAN),--addr 0.0.0.0:3000)

$(DEV_BUILD): $(SOURCES) scripts/build
	@mkdir -p target && touch target/build-started
	@$(call in-env) scripts/build
	@mv target/build-started $@

dev:
	@$(call in-env,watch) cargo leptos watch

env:
	@scripts/setup watch

cards: $(DEV_BUILD)
	@target/taverne cards $(if $(FILES),import $(FILES),sync) $(if $(FORCE),--force)

format:
	@$(call in-env,test) cargo fmt --all && leptosfmt --quiet src && cargo fmt --all && npm --prefix end2end run --silent format

lint:
	@$(call in-env,test) set -x && cargo fmt --all --check && leptosfmt --quiet --check src && shellcheck scripts/* .ci/run && \
	  ruff check --no-cache --quiet benches && \
	  cargo clippy --locked --workspace --all-targets --features bench -- -D warnings && \
	  cargo clippy --locked --all-targets --features ssr -- -D warnings && \
	  cargo clippy --locked --lib --features hydrate,split --target wasm32-unknown-unknown -- -D warnings && \
	  npm --prefix end2end run --silent lint

# The server compiles beside its tests, and the browser's code while those run.
test: lint
	@$(call in-env) cargo test --locked --features ssr --no-run
	@$(MAKE) --no-print-directory -j2 test-rust $(DEV_BUILD)
	@$(call in-env,test) set -x && npm --prefix end2end test && KILLS=5 scripts/with-postgres npm --prefix end2end run hosting faults

test-rust:
	@$(call in-env,test) set -x && cargo test --locked --features ssr -- --include-ignored \
	  $(if $(and $(CARDS),$(EXPORTS)),,--skip tests::real_files) $(if $(EVENTS),,--skip tests::nights::published) && \
	  scripts/with-postgres cargo test --locked --features ssr --bin taverne -- --skip ::rules::

# What needs cargo-leptos or the optimised binary.
check-release: dist
	@$(MAKE) --no-print-directory smoke hosting
	@$(call in-env,leptos) cargo leptos build --cargo-locked

fuzz:
	@$(call in-env) FUZZ_CASES=$(or $(CASES),20000) FUZZ_SEED=$(or $(SEED),$$RANDOM) && export FUZZ_CASES FUZZ_SEED && \
	  echo "Seed $$FUZZ_SEED" && cargo test --locked --features ssr --bin taverne tests::fuzz

dist/taverne: $(SOURCES) scripts/build-optimised
	@$(call in-env,leptos dist) scripts/build-optimised

dist: dist/taverne
	@tar -czf dist/taverne-$$(uname -m).tar.gz LICENSE README.md CHANGELOG.md deploy docs -C dist taverne

PREFIX := $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
install: dist
	mkdir -p "$(PREFIX)/bin" && install dist/taverne "$(PREFIX)/bin/taverne"

# BINARY=FILE keeps the program that it built, and MIRROR=URL names a Debian mirror.
try-install:
	@$(call in-env,debian) scripts/try-install $(BINARY)

# The browser tests, against the binary of `make dist`. ONLY=NAME picks files.
smoke:
	@$(call in-env,test) TAVERNE_BINARY="$$PWD/dist/taverne" npm --prefix end2end test -- $(ONLY)

OPTIMISED = TAVERNE_BINARY="$(abspath $(or $(BINARY),dist/taverne))"

# Faults, several nodes, nginx and Firefox. KILLS=N replaces a hundred, and BINARY=FILE spares `make dist`.
hosting: $(if $(BINARY),,dist)
	@$(call in-env,test hosting) $(OPTIMISED) scripts/with-postgres npm --prefix end2end run hosting

# CARDS=DIR holds Scryfall bulk files. QUERIES=FILE replaces our list, and BINARY=FILE spares `make dist`.
PARTS := postgres http scale
QUERIES := $(wildcard $(CARDS)/../bench-queries.txt)
bench-cards: $(if $(CARDS),$(if $(BINARY),,$(if $(filter http scale,$(PARTS)),dist)))
	@$(if $(CARDS),,$(error Name a folder of Scryfall's bulk files: make bench-cards CARDS=DIR))
	@$(call in-env,bench) cargo build --locked --release --example bench-cards --features bench && \
	  POSTGRES_FLAGS="-c shared_buffers=1GB" scripts/with-postgres "$$CARGO_TARGET_DIR/release/examples/bench-cards" \
	  --cards "$(CARDS)" $(if $(QUERIES),--queries "$(QUERIES)") $(if $(BINARY),--binary "$(BINARY)") $(PARTS)

# BINARY=FILE spares `make dist`.
bench-mines: $(if $(BINARY),,dist)
	@$(call in-env,test) cargo build --locked --release --example bench-mines --features bench && \
	  bench="$$CARGO_TARGET_DIR/release/examples/bench-mines" && \
	  FLOOD_SEED="$$("$$bench" largest-flood)" $(OPTIMISED) \
	  npm --prefix end2end run --silent bench mines && "$$bench"

# BINARY=FILE spares `make dist`.
bench-review: $(if $(BINARY),,dist)
	@$(call in-env,test) cargo build --locked --release --example bench-review --features bench && \
	  bench="$$CARGO_TARGET_DIR/release/examples/bench-review" && \
	  GAMES="$$("$$bench" logs)" $(OPTIMISED) npm --prefix end2end run --silent bench review && "$$bench"

# BINARY=FILE spares `make dist`. Each spectator takes a file descriptor on both sides.
bench-battle: $(if $(BINARY),,dist)
	@$(call in-env,test) cargo build --locked --release --example bench-battle --features bench && ulimit -n 8192 && \
	  "$$CARGO_TARGET_DIR/release/examples/bench-battle" --binary "$(or $(BINARY),dist/taverne)" --peer end2end/bench/socket-io.js

bench-nights:
	@$(call in-env,pairing) cargo run --locked --release --example bench-nights --features bench -- "$$PEER_PYTHON" benches/nights/peer.py

# For these three, CARDS=DIR holds Scryfall bulk files, and BINARY=FILE spares `make dist`.
bench-import: $(if $(BINARY),,dist)
	@$(call in-env,test) $(OPTIMISED) npm --prefix end2end run --silent bench import

# BEFORE=FILE measures another release's program beside it.
bench-site: $(if $(BINARY),,dist)
	@$(call in-env,test load) $(OPTIMISED) BEFORE="$(abspath $(BEFORE))" npm --prefix end2end run --silent bench site

# It edits two source files, and puts them back.
bench-loops:
	@$(call in-env,watch test) npm --prefix end2end run --silent bench loops

soak: $(if $(BINARY),,dist)
	@$(call in-env,test) $(OPTIMISED) npm --prefix end2end run --silent bench soak
