# A thin front for CMake. Each target first gets what it lacks; see docs/building.md.

SCENE = welcome
PREFIX = /usr/local
ROWS =
PEERS =
MARKDOWN =
LEGS =
SECONDS = 600
TICKS = 100000
SEED = 1
# One more than there are cores, since the tests of the window spend their time waiting.
CTEST = ctest --parallel $(shell expr $$(getconf _NPROCESSORS_ONLN) + 1)

.PHONY: all run install package test lint bench fuzz endurance cross docs gallery format clean

all:
	@scripts/setup.sh build
	@scripts/build.sh release programs

run: all
	@scripts/run.sh "$(SCENE)"

install: all
	@cmake --install build --prefix "$(PREFIX)" --strip

package: all
	@scripts/setup.sh package
	@cpack --config build/CPackConfig.cmake

lint:
	@scripts/setup.sh test
	@scripts/lint.sh

test: lint
	@scripts/build.sh release
	@$(CTEST) --preset release
	@scripts/build.sh sanitize
	@$(CTEST) --preset sanitize

bench:
	@scripts/setup.sh build
	@$(if $(PEERS),scripts/setup.sh peers)
	@scripts/build.sh release silt-bench
	@build/bin/silt-bench $(if $(MARKDOWN),--markdown) $(ROWS)

fuzz:
	@scripts/setup.sh fuzz
	@scripts/fuzz.sh $(SECONDS)

endurance:
	@scripts/setup.sh test
	@scripts/endurance.sh $(TICKS) $(SECONDS) $(SEED)

cross:
	@scripts/cross.sh $(LEGS)

docs:
	@scripts/setup.sh build
	@scripts/build.sh release silt_cli
	@scripts/docs.sh

gallery:
	@scripts/setup.sh build
	@scripts/build.sh release silt_cli
	@scripts/gallery.sh

format:
	@scripts/setup.sh format
	@scripts/format.sh

clean:
	rm -rf build build-debug build-sanitize build-fuzz build-cross
