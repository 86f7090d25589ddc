package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"

	"stiny/ai/prices"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/game/career"
	"stiny/game/seen"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/tools/testenv"
)

// These targets put a file that people edit through the commands that use it.

// shellWith has a new home with one file in it, whose path it also returns.
func shellWith(t *testing.T, name string, data []byte) (shell, string) {
	sh := shell{t, t.TempDir()}
	return sh, testenv.Write(t, filepath.Join(sh.home, name), data)
}

// accepts runs a command that may refuse its input, but must then say why. Input may ask for hours of work, so that is interrupted.
func (s shell) accepts(args ...string) bool {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), 5*time.Second)
	defer cancel()
	var stdout, stderr bytes.Buffer
	status := execute(args, &world{ctx: ctx, home: content.Home(s.home), stdin: strings.NewReader(""), stdout: &stdout, stderr: &stderr})
	if status != 0 && (stderr.Len() == 0 || strings.Contains(stderr.String(), "runtime error")) {
		s.t.Errorf("%v ends with %d and %q", args, status, stderr.String())
	}
	return status == 0
}

// fuzzCommands is [testenv.Fuzz] for a file that goes through whole commands, which take a thousand times as long as a parser.
// Most of the fuzzer's inputs have broken syntax and die at the first check, so only a few of those are tried.
func fuzzCommands[Seed string | []byte](f *testing.F, seeds []Seed, use func(t *testing.T, data []byte)) {
	const oneIn = 64
	testenv.Fuzz(f, seeds, func(t *testing.T, data []byte) {
		if isJSON(data) || toml.Unmarshal(data, new(map[string]any)) == nil || crc32.ChecksumIEEE(data)%oneIn == 0 {
			use(t, data)
		}
	})
}

// isJSON takes any number of values, such as one on each line.
func isJSON(data []byte) bool {
	decoder := json.NewDecoder(bytes.NewReader(data))
	for {
		if err := decoder.Decode(new(json.RawMessage)); err != nil {
			return errors.Is(err, io.EOF)
		}
	}
}

func FuzzGuests(f *testing.F) {
	const seed = "format = 1\n[guests.klara]\nname = \"Jiří Malý-Ž\"\nwoman = false\ntrade = \"pekař\"\ntemperament = \"blunt\"\n"
	fuzzCommands(f, []string{seed}, func(t *testing.T, data []byte) {
		sh, path := shellWith(t, "guests.toml", data)
		if !sh.accepts("guests", "list", path) {
			return
		}
		run := sh.summary(0, "run", "--game", "castle", "--guests", path, "--lang", "cs", "--seed", "1").Run
		sh.succeed("verify", run)
		sh.succeed("story", run)
	})
}

// Settings that can be read can be used, and a change to them is either made or leaves the file alone.
func FuzzSettings(f *testing.F) {
	const seed = `format = 1 # mine
match_cap_usd = 1.5
currency = "EUR"
currency_per_usd = 0.9
concurrent_requests = 2
requests_per_minute = 60
timeout_s = 9
window = { language = "cs", music_volume = 30, voices = "off", map = "oldtown" }
[[price]]
model = "own:m"
from = 2027-01-01
input = 1
cache_write = 2
output = 3
[[provider]]
name = "own"
kind = "openai"
url = "http://127.0.0.1:1/v1"
key_env = "OWN_KEY"
`
	const keys = "[keys]\nend_turn = \"Enter, H\"\nsprint = \"Numpad3\"\njournal = \"home\"\nnotebook = \"Numpad7\"\n"
	fuzzCommands(f, []string{seed, keys}, func(t *testing.T, data []byte) {
		sh, path := shellWith(t, "settings.toml", data)
		before, err := settings.Load(content.Home(sh.home))
		if err != nil {
			if string(data) == seed || string(data) == keys {
				t.Error(err)
			}
			return
		}
		sh.succeed("price")
		if !sh.accepts("ledger", "--campaign-cap", "7") {
			if read(path) != string(data) {
				t.Errorf("a refused change left %q", read(path))
			}
			return
		}
		after, err := settings.Load(content.Home(sh.home))
		if err != nil || after.CampaignCap != 7 || after.MatchCap != before.MatchCap || len(after.Prices) != len(before.Prices) {
			t.Errorf("%+v became %+v, %v", before, after, err)
		}
	})
}

// The input is tried both as a price list from the web and as the file that is made of one. No price may overflow an estimate.
func FuzzPrices(f *testing.F) {
	newShell(f, nil)
	const list = `{"google": {"models": {"gemini-3.5-flash-lite": {"status": "beta", "modalities": {"output": ["text"]},
		"cost": {"input": 0.3, "output": 2.5, "cache_read": 0.1, "cache_write": 1}}}}}`
	later := time.Date(2100, time.January, 1, 0, 0, 0, 0, time.UTC)
	stored := testenv.Must(json.Marshal(testenv.Must(prices.ReadSource([]byte(list), "a list", later))))
	fuzzCommands(f, []string{list, string(stored)}, func(t *testing.T, data []byte) {
		sh, path := shellWith(t, "prices.json", data)
		if fetched, err := prices.ReadSource(data, "a list", later); err == nil {
			testenv.Must(0, fetched.Store(path))
			testenv.Must(prices.Load(path))
		}
		if !sh.accepts("price") {
			return
		}
		estimate := printed[session.Estimate](sh, 0, "run", "--seat", "ada="+flashLite, "--estimate")
		if estimate.Likely < 0 || estimate.Longest < estimate.Likely {
			t.Errorf("the estimate is %+v", estimate)
		}
	})
}

func FuzzRulesOfThePursuit(f *testing.F) { fuzzRules(f, "shadows", "--map", "hamlet") }

func FuzzRulesOfTheCastle(f *testing.F) { fuzzRules(f, "castle") }

// fuzzRules requires that bots can play, and a report can tell, a match under any rules that are accepted.
func fuzzRules(f *testing.F, game engine.GameID, flags ...string) {
	var numbers map[string]any
	decoder := json.NewDecoder(bytes.NewReader(testenv.Must(json.Marshal(games.MustFind(game).RuleSets()[0]))))
	decoder.UseNumber()
	testenv.Must(0, decoder.Decode(&numbers))
	delete(numbers, "guests")
	var seed bytes.Buffer
	testenv.Must(0, toml.NewEncoder(&seed).SetMarshalJSONNumbers(true).Encode(numbers))
	fuzzCommands(f, [][]byte{seed.Bytes()}, func(t *testing.T, data []byte) {
		sh, path := shellWith(t, "rules.toml", data)
		writeInHome(sh, filepath.Join("maps", "hamlet.json"), read(hamletFile))
		args := append([]string{"arena", "--game", string(game), "--rules-file", path, "--matches", "1"}, flags...)
		if !sh.accepts(args...) && bytes.Equal(data, seed.Bytes()) {
			t.Error("the usual rules are refused")
		}
	})
}

func FuzzTournamentFile(f *testing.F) {
	newShell(f, nil)
	const seed = `format = 1
game = "shadows"
rules = "night"
guests = "none"
map = "practice"
lang = "cs"
seed = 3
matches = 2
repetitions = 2
budget_usd = 1
players = ["bot:planner?level=easy"]
[[player]]
name = "Bold"
play = "gemini:gemini-3.5-flash-lite?temperature=0.5&context=3000"
`
	fuzzCommands(f, []string{seed}, func(t *testing.T, data []byte) {
		sh, path := shellWith(t, "arena.toml", data)
		if !sh.accepts("arena", path, "--estimate") && string(data) == seed {
			t.Error("the seed is refused")
		}
		if left := testenv.Must(os.ReadDir(sh.home)); len(left) != 1 {
			t.Errorf("an estimate left %v", left)
		}
	})
}

// The record is never changed by being read, and its figures agree.
func FuzzRecordOfWins(f *testing.F) {
	const seed = `{"format": 1, "matches": [{"started": "2027-01-02T10:00:00Z", "deal": "ab", "run": "r", "ended": "2027-01-02T10:09:00Z",
		"game": "shadows", "team": "shadows", "character": "ela", "difficulty": "hard",
		"won": true, "case": "daily-2027-01-02", "stars": 2}]}`
	fuzzCommands(f, []string{seed}, func(t *testing.T, data []byte) {
		sh, path := shellWith(t, "record.json", data)
		sh.succeed("cases")
		all, err := career.Update(content.Home(sh.home), nil, nil)
		if read(path) != string(data) || err != nil && string(data) == seed {
			t.Errorf("the file is now %q, %v", read(path), err)
		}
		if all.Wins().Best > all.Won() || all.Days(time.Now()).Best > all.DailiesSolved() {
			t.Errorf("the streaks of %+v are too long", all)
		}
	})
}

// Adding a hint forgets none that was read.
func FuzzSeenHints(f *testing.F) {
	testenv.Fuzz(f, []string{`{"format": 1, "seen": ["hint.a", "hint.b"]}`}, func(t *testing.T, data []byte) {
		sh, _ := shellWith(t, "seen.json", data)
		home := content.Home(sh.home)
		before := seen.Read(home)
		testenv.Must(0, seen.Add(home, "hint.new"))
		after := seen.Read(home)
		for id := range before {
			if !after[id] {
				t.Errorf("%q is forgotten", id)
			}
		}
	})
}
