export CGO_ENABLED := 0

STINY   := bin/stiny$(shell go env GOEXE)
CONTENT ?= ../shared/content
LINTER  := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

PYTHON  ?= python3
SPOKEN  ?= tools/hearing/lines.tsv

FUZZTIME ?= 30s
FUZZED   ?= .
KILLS    ?= 10

RACED   ?= ./engine/match ./engine/parallel ./engine/district ./ai/llm ./ai/ledger ./game/session ./game/speech ./game/window/viewport
CROSSED ?= ./cmd/stiny

.PHONY: help build install dist run test fuzz kills race lint cross balance cases waits peer test-llm hearing golden fake

help: ## List the tasks
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-8s %s\n", $$1, $$2 }' Makefile

build: ## Build bin/stiny
	go build -buildvcs=auto -o $(STINY) ./cmd/stiny

install: ## Put stiny in Go's folder of programs
	go install -buildvcs=auto ./cmd/stiny

dist: ## Write archives and .deb packages to dist/; PLATFORMS=linux/amd64 picks some
	go run ./tools/dist $(PLATFORMS)

run: build ## Open the game, after importing what is in CONTENT; flags go in ARGS
ifneq ($(wildcard $(CONTENT)),)
	-@$(STINY) content import --keep "$(CONTENT)"
endif
	@$(STINY) $(ARGS)

# The command's tests take longest, so they are named first, and the rest run beside them.
test: ## Run the tests; those that lack a program or real content skip
	go test -timeout 14m ./cmd/... ./...

# Shrinking each new input may otherwise take a minute, which is all of a target's time.
fuzz: ## Run each fuzz target in the folders FUZZED, by default all, for FUZZTIME
	@grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z0-9]*' $(FUZZED) | sort | while IFS=: read -r file target; do \
		echo "$$(dirname $$file) $${target#func }"; \
		go test ./$$(dirname $$file) -run '^$$' -fuzz "^$${target#func }\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 5x || exit 1; \
	done

kills: ## Kill each command that writes, KILLS times, and check that nothing is lost (needs Linux, ffmpeg and CONTENT)
	STINY_TEST_CONTENT="$(abspath $(CONTENT))" go test ./cmd/stiny -run '^$$' -bench Kills -benchtime 1x -timeout 2h -kills $(KILLS)

race: ## Run the turn loop, the session, the model layer, speech, the viewport and the building of a city under the race detector (needs a C compiler)
	CGO_ENABLED=1 go test -race $(RACED)
	CGO_ENABLED=1 go test -race ./scene/city -run TheSameOnAnyNumberOfCores

lint: ## Run go vet and golangci-lint
	go vet ./...
	go run $(LINTER) run

cross: ## Check that it builds for Windows and macOS
	GOOS=windows GOARCH=amd64 go vet $(CROSSED)
	GOOS=darwin GOARCH=arm64 go vet $(CROSSED)

balance: ## Measure both games with bots (an hour; needs the maps in CONTENT)
	go run ./tools/balance -content "$(CONTENT)" -tables skill,levels,seats,teamwork,imports,castle
	go run ./tools/balance -content "$(CONTENT)" -tables sides -matches 3000
	go run ./tools/balance -content "$(CONTENT)" -tables worth -matches 3000 -maps lhotka,practice,oldtown

cases: ## Solve the cases again, and print the table of docs/cases.md; flags go in ARGS
	go run ./tools/cases $(ARGS)

waits: ## Time all that a user waits for; ROWS, SIZE, AGAINST and INPUTS are in docs/waits.md
	STINY_TEST_CONTENT="$(abspath $(CONTENT))" STINY_WAITS_AGAINST="$(abspath $(AGAINST))" STINY_WAITS_INPUTS="$(abspath $(INPUTS))" \
		go test ./cmd/stiny -run '^$$' -bench 'Waits/^($(or $(ROWS),.*))$$/$(or $(SIZE),.)' -benchtime 1x -timeout 60m

peer: ## Compare frames with three.js in Chromium (needs npm, chromium and a display)
	go run ./tools/peer

test-llm: ## Try a real local model on both games; see docs/players.md
	tools/localmodel/play.sh

hearing: build ## Have Whisper write down lines that Piper says in the game's mix; see docs/sound.md
	$(PYTHON) tools/hearing/hear.py $(STINY) $(SPOKEN)

golden: ## Write the golden playthroughs; see docs/adding.md
	go test ./engine/shadows ./engine/castle -run Golden -update

fake: ## Serve scripted model replies on loopback
	go run ./tools/fakemodel
