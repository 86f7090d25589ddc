package chances

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

const wholeMatch = 4

// recorded is a run of a very short pursuit, in which Ada has a player and does as the bots do.
func recorded(t *testing.T, seed engine.Seed, ada string, turns int, takeovers ...engine.SeatID) string {
	t.Helper()
	rules := shadows.Night()
	rules.Turns = wholeMatch
	protocol := record.Protocol{Game: shadows.ID, Rules: rules, Seed: seed}
	for _, seat := range games.MustFind(shadows.ID).Cast(false) {
		protocol.Players = append(protocol.Players, record.Entrant{Seat: seat, Player: "bot:random"})
	}
	protocol.Players[0].Player = ada
	run := testenv.Must(record.Create(filepath.Join(t.TempDir(), "run"), protocol, testboards.Practice()))
	var failures []error
	for _, seat := range takeovers {
		failures = append(failures, run.TakenOver(record.Takeover{Seat: seat}))
	}
	for range turns {
		decisions := Decisions{}
		for _, seat := range run.Game.Actors() {
			answer := testenv.Must(bot.Random{Seed: seed.For(seat)}.Decide(t.Context(), run.Game.Observe(seat)))
			decisions[seat] = answer.Decision
			failures = append(failures, run.Answered(seat, answer))
		}
		failures = append(failures, run.Resolved(run.Game.Resolve(decisions)))
	}
	if err := errors.Join(append(failures, run.Close())...); err != nil {
		t.Fatal(err)
	}
	return run.Dir
}

func opened(dir string) *Run {
	run := testenv.Must(Open(dir))
	run.Budget = 30
	return run
}

func isCached(run *Run) bool {
	_, found := run.Cached()
	return found
}

func TestChancesAreSecretWhileAHumanOrAnOutsideAgentHasASeat(t *testing.T) {
	for name, c := range map[string]struct {
		ada       string
		takeovers []engine.SeatID
		secret    bool
	}{
		"bots":                          {ada: "bot:planner"},
		"a model":                       {ada: "ollama:any"},
		"a human":                       {ada: "human", secret: true},
		"an outside agent":              {ada: "mcp?mind=basic", secret: true},
		"a spectator who took a seat":   {ada: "bot:planner", takeovers: []engine.SeatID{"ela"}, secret: true},
		"a human who handed back":       {ada: "human", takeovers: []engine.SeatID{""}},
		"and then took another seat":    {ada: "human", takeovers: []engine.SeatID{"", "ela"}, secret: true},
		"an agent, after a human's end": {ada: "mcp", takeovers: []engine.SeatID{"ela", ""}, secret: true},
	} {
		dir := recorded(t, 1, c.ada, 2, c.takeovers...)
		// Only the decisions say whether a match is over.
		forged := []byte(`{"turns_played":4,"outcome":{"winner":"shadows"}}`)
		if err := os.WriteFile(filepath.Join(dir, "state.json"), forged, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Open(dir); errors.Is(err, ErrSecret) != c.secret {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestNothingIsWrittenUntilTheMatchIsOver(t *testing.T) {
	dir := recorded(t, 1, "bot:planner", 2)
	testenv.Must(opened(dir).Review(t.Context(), "ada"))
	if _, err := os.Stat(filepath.Join(dir, CacheFile)); err == nil {
		t.Error("an unfinished run has a cache")
	}
}

func TestAFinishedRunKeepsItsResultsAndStillVerifiesAndResumes(t *testing.T) {
	dir := recorded(t, 1, "human", wholeMatch)
	run := opened(dir)
	analysis := testenv.Must(run.Analyse(t.Context()))
	testenv.Must(run.Review(t.Context(), Attended))
	stored, found := opened(dir).load()
	if _, reviewed := stored.Reviews[Attended]; !found || !reviewed || !reflect.DeepEqual(stored.Analysis, analysis) {
		t.Errorf("the folder has %+v", stored)
	}
	testenv.Must(record.Verify(dir))
	if err := testenv.Must(record.Resume(dir)).Close(); err != nil || !isCached(opened(dir)) {
		t.Errorf("resuming lost the cache (%v)", err)
	}
}

func TestADamagedStaleOrForeignCacheIsWorkedOutAgain(t *testing.T) {
	dir, other := recorded(t, 1, "human", wholeMatch), recorded(t, 2, "human", wholeMatch)
	testenv.Must(opened(dir).Analyse(t.Context()))
	testenv.Must(opened(other).Analyse(t.Context()))
	path := filepath.Join(dir, CacheFile)
	sound := string(testenv.Must(os.ReadFile(path)))
	forged := func(change func(*results)) string {
		stored, _ := readCache(path)
		change(&stored.Results)
		stored.Check = hashOf(stored.Results)
		return string(testenv.Must(json.Marshal(stored)))
	}
	for name, text := range map[string]string{
		"empty":            "",
		"cut short":        sound[:len(sound)/2],
		"a changed number": strings.Replace(sound, `"playouts":8`, `"playouts":9`, 1),
		"a newer format":   strings.Replace(sound, `"format":3`, `"format":4`, 1),
		"another run's":    string(testenv.Must(os.ReadFile(filepath.Join(other, CacheFile)))),
		"no points":        forged(func(r *results) { r.Analysis.Points = nil }),
		"a wild chance":    forged(func(r *results) { r.Analysis.Points[0].Chance = 7 }),
		"a late swing":     forged(func(r *results) { r.Analysis.TurningPoints = []TurningPoint{{First: 1, Last: 99}} }),
		"a stranger":       forged(func(r *results) { *r = r.with("ada", Review{Best: &Move{Turn: 1, Seat: "zed"}}) }),
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		run := opened(dir)
		if isCached(run) {
			t.Errorf("%s: it was believed", name)
		}
		testenv.Must(run.Analyse(t.Context()))
		if mended := string(testenv.Must(os.ReadFile(path))); mended != sound {
			t.Errorf("%s: it became %s", name, mended)
		}
	}
	newerBots, largerBudget := opened(dir), opened(dir)
	newerBots.last.bots.BotsRevision++
	largerBudget.Budget++
	if isCached(newerBots) || isCached(largerBudget) {
		t.Error("a cache of other bots or of another budget was believed")
	}
}

func TestAFolderThatCannotTakeTheCacheStillHasChances(t *testing.T) {
	dir := recorded(t, 1, "human", wholeMatch)
	// Permissions would not stop a test that runs as root.
	if err := os.MkdirAll(filepath.Join(dir, CacheFile, "in the way"), 0o700); err != nil {
		t.Fatal(err)
	}
	run := opened(dir)
	if analysis, err := run.Analyse(t.Context()); err != nil || len(analysis.Points) < 2 || !isCached(run) || isCached(opened(dir)) {
		t.Errorf("got %+v and %v", analysis, err)
	}
}

func TestARecordThatLeadsElsewhereIsRefused(t *testing.T) {
	dir := recorded(t, 1, "human", wholeMatch)
	path := filepath.Join(dir, "record.jsonl")
	changed := strings.ReplaceAll(string(testenv.Must(os.ReadFile(path))), `"type":"move"`, `"type":"wait"`)
	if err := os.WriteFile(path, []byte(changed), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "stiny verify") {
		t.Errorf("got %v", err)
	}
}
