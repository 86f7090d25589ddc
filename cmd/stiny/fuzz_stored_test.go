package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"stiny/ai/chances"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/ask"
	"stiny/game/career"
	"stiny/game/chart"
	screengames "stiny/game/games"
	"stiny/game/outfolder"
	"stiny/game/session"
	"stiny/scene/city"
	"stiny/tools/fake"
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

// These targets put a file that the game has stored, and that may come from a stranger, through the commands that read it.

// storedFiles is a folder that has been made once for all the targets.
type storedFiles struct {
	build func(sh shell) (dir string)
	files fstest.MapFS
}

// fuzz gives use a copy of the folder, in which one file is the input.
func (s *storedFiles) fuzz(f *testing.F, name string, use func(sh shell, dir string)) {
	maker, _ := newShell(f, fake.TalkativeTactics)
	if s.files == nil {
		s.files = filesIn(s.build(maker))
	}
	fuzzCommands(f, [][]byte{s.files[name].Data}, func(t *testing.T, data []byte) {
		sh := shell{t, t.TempDir()}
		dir := filepath.Join(sh.home, "copy")
		testenv.Must(0, os.CopyFS(dir, s.files))
		testenv.Write(t, filepath.Join(dir, name), data)
		use(sh, dir)
	})
}

func filesIn(dir string) fstest.MapFS {
	files := fstest.MapFS{}
	testenv.Must(0, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = &fstest.MapFile{Data: []byte(read(dir, path))}
		}
		return err
	}))
	return files
}

// hamletFile is a tiny district that has something of every kind.
var hamletFile = filepath.Join("testdata", "hamlet.json")

const (
	onlyMatch   = "runs/000001"
	repliesFile = "replies.jsonl"
)

func questionAbout(tournament string) []string {
	return decisionOf("ask", matchDir(tournament, 1), 2, "ela", "--players", flashLite, "--samples", "2", "--no-chances")
}

// smallTournament has one short pursuit with models for Shadows, its chances, and the replies to a question about it.
var smallTournament = storedFiles{build: func(sh shell) string {
	writeInHome(sh, filepath.Join("maps", "hamlet.json"), read(hamletFile))
	rules := writeInHome(sh, "short.toml", "turns = 4")
	dir := printed[standings](sh, 0, "arena", "--map", "hamlet", "--rules-file", rules, "--shadows", flashLite, "--matches", "1").Out
	run := testenv.Must(chances.Open(matchDir(dir, 1)))
	testenv.Must(run.Analyse(sh.t.Context()))
	testenv.Must(0, os.Rename(printed[ask.Report](sh, 0, questionAbout(dir)...).Replies, filepath.Join(dir, repliesFile)))
	return dir
}}

var judgedCastle = storedFiles{build: func(sh shell) string {
	dir := sh.summary(0, "run", "--game", "castle", "--seed", "1").Run
	sh.succeed("judge", dir, "--player", flashLite)
	return dir
}}

// tellRun uses a run's files on trust.
func tellRun(sh shell, dir string) {
	if sh.accepts("story", dir) {
		sh.succeed("story", dir, "--brief")
	}
}

func tellAndReplayMatch(sh shell, tournament string) {
	tellRun(sh, matchDir(tournament, 1))
	sh.accepts(decisionOf("prompt", matchDir(tournament, 1), 2, "ela")...)
}

func FuzzProtocol(f *testing.F) {
	smallTournament.fuzz(f, onlyMatch+"/protocol.json", tellAndReplayMatch)
}

func FuzzRecordOfARun(f *testing.F) {
	smallTournament.fuzz(f, onlyMatch+"/record.jsonl", tellAndReplayMatch)
}

func FuzzEventsOfThePursuit(f *testing.F) {
	smallTournament.fuzz(f, onlyMatch+"/events.jsonl", tellAndReplayMatch)
}

func FuzzEventsOfTheCastle(f *testing.F) { judgedCastle.fuzz(f, "events.jsonl", tellRun) }

// The file's hash of itself is made to fit, as a stranger could.
func FuzzChances(f *testing.F) {
	smallTournament.fuzz(f, onlyMatch+"/"+chances.CacheFile, func(sh shell, dir string) {
		path := filepath.Join(matchDir(dir, 1), chances.CacheFile)
		var stored struct {
			Check   engine.Hash
			Results struct {
				Analysis chances.Analysis `json:"analysis"`
			}
		}
		if json.Unmarshal([]byte(read(path)), &stored) == nil && stored.Check != "" {
			fitting := engine.HashOf(testenv.Must(json.Marshal(stored.Results)))
			testenv.Write(sh.t, path, strings.Replace(read(path), string(stored.Check), string(fitting), 1))
		}
		sh.succeed("story", matchDir(dir, 1), "--brief")
		sh.succeed("dossier", matchDir(dir, 1), "--no-photos", "--out", filepath.Join(sh.home, "dossier"))
	})
}

func FuzzLabels(f *testing.F) {
	judgedCastle.fuzz(f, record.LabelsFile, func(sh shell, dir string) {
		sh.succeed("story", dir)
		sh.accepts("judge", dir, "--player", flashLite)
	})
}

// A question goes on from any file that it accepts, and the file then has all the replies.
func FuzzRepliesOfAQuestion(f *testing.F) {
	smallTournament.fuzz(f, repliesFile, func(sh shell, dir string) {
		resumed := append(questionAbout(dir), "--resume", filepath.Join(dir, repliesFile))
		if !sh.accepts(resumed...) {
			return
		}
		used := sh.ledger().Used
		sh.succeed(resumed...)
		if sh.ledger().Used != used {
			sh.t.Error("a reply was bought again")
		}
	})
}

func reportTournament(sh shell, dir string) {
	sh.accepts("arena", "--merge", dir, "--out", filepath.Join(sh.home, "merged"))
}

func FuzzPlanOfATournament(f *testing.F) { smallTournament.fuzz(f, "arena.json", reportTournament) }

func FuzzResultsOfATournament(f *testing.F) {
	smallTournament.fuzz(f, "results.jsonl", reportTournament)
}

// A district that is accepted can be stored again, drawn, built and played on.
func FuzzDistrict(f *testing.F) {
	seed := read(hamletFile)
	testenv.Fuzz(f, []string{seed}, func(t *testing.T, data []byte) {
		d, err := district.Decode(data)
		if err != nil && string(data) != seed {
			return
		}
		stored := testenv.Must(testenv.Must(d, err).Encode())
		if again := testenv.Must(testenv.Must(district.Decode(stored)).Encode()); !bytes.Equal(again, stored) {
			t.Errorf("%s is stored again as %s", stored, again)
		}
		chart.New(d, 64)
		city.Build(d, nil)
		sh, _ := shellWith(t, filepath.Join("maps", "hamlet.json"), data)
		if !sh.accepts("run", "--map", "hamlet", "--seed", "1") && string(data) == seed {
			t.Error("the seed cannot be played on")
		}
	})
}

// An opening is in the protocol of a case's run. Bots can play from any that is accepted.
func FuzzOpening(f *testing.F) {
	const seed = `{"seals": [{"cache": "veverka", "carrier": "hugo", "marked": true}, {"cache": "library"}],
		"characters": {"ada": {"at": "south", "sprints": 1}, "nora": {"at": "market", "seen": true},
		"ela": {"at": "north", "release_turn": 3}, "hugo": {"at": "veverka", "seen": false}}}`
	rules := shadows.Night()
	rules.Seals = 2
	rules.SealsToWin = 2
	rules.Turns = 5
	testenv.Fuzz(f, []string{seed}, func(t *testing.T, data []byte) {
		setup := engine.Setup{Rules: rules, District: testboards.Practice(), Seed: 1, Language: engine.English, Opening: data}
		if _, err := games.MustFind(shadows.ID).Deal(setup); err != nil {
			if string(data) == seed {
				t.Error(err)
			}
			return
		}
		playScripted(t, setup, fake.Tactics)
	})
}

// The index says that the run was a human's, so that the record of wins takes what it claims.
func FuzzIndexOfRuns(f *testing.F) {
	sh := shell{f, f.TempDir()}
	home := content.Home(sh.home)
	run := filepath.Join(home.Runs(), "castle")
	testenv.Must(0, os.CopyFS(run, os.DirFS(filepath.Join("testdata", "format1", "runs", "castle"))))
	var stamps []string
	for _, name := range []string{"protocol.json", "record.jsonl", "state.json"} {
		info := testenv.Must(os.Stat(filepath.Join(run, name)))
		stamps = append(stamps, fmt.Sprintf(`{"size": %d, "modified_ns": %d}`, info.Size(), stoppedClock.UnixNano()))
		testenv.Must(0, os.Chtimes(filepath.Join(run, name), stoppedClock, stoppedClock))
	}
	glance := testenv.Must(record.GlanceAt(run))
	glance.Protocol.Players[0].Player = "human"
	const layout = `{"format": 1, "runs": {"castle": {"stamps": [%s], "glance": %s}}}`
	seed := fmt.Sprintf(layout, strings.Join(stamps, ","), testenv.Must(json.Marshal(glance)))
	testenv.Fuzz(f, []string{seed}, func(t *testing.T, data []byte) {
		testenv.Write(t, filepath.Join(home.Runs(), ".index.json"), data)
		testenv.Must(0, os.RemoveAll(career.Path(home)))
		library := session.OpenLibrary(home)
		if len(library.Runs) != 1 {
			t.Fatalf("the library is %+v", library)
		}
		_, _ = career.Update(home, library.Runs, screengames.CasesOf)
		wins, err := career.Update(home, nil, screengames.CasesOf)
		if err != nil || string(data) == seed && wins.Played() != 1 {
			t.Errorf("the record is then %+v, %v", wins, err)
		}
	})
}

// stoppedClock makes a seed the same in every process of the fuzzer.
var stoppedClock = time.Date(2027, time.January, 2, 10, 0, 0, 0, time.UTC)

// Whatever the list in a dossier's folder says, a file of the user's own stays.
func FuzzListOfAFolder(f *testing.F) {
	const layout = `{"format": 1, "files": [{"name": "old.png", "sha256": "%x"}, {"name": "mine.txt", "sha256": ""}]}`
	seed := fmt.Sprintf(layout, sha256.Sum256(nil))
	testenv.Fuzz(f, []string{seed}, func(t *testing.T, data []byte) {
		sh, _ := shellWith(t, ".stiny-dossier.json", data)
		mine := writeInHome(sh, "mine.txt", "my own")
		old := writeInHome(sh, "old.png", "")
		err := outfolder.Folder{Dir: sh.home, Kind: "dossier"}.Write([]outfolder.File{{Name: "index.html"}})
		if _, gone := os.Stat(old); read(mine) != "my own" || string(data) == seed && (err != nil || gone == nil) {
			t.Errorf("%v, and the folder has %s", err, sh.files())
		}
	})
}

// No ledger that is accepted has spent less than nothing, which would raise the cap.
func FuzzLedger(f *testing.F) {
	const seed = `{"format":1,"type":"reserve","at":"2027-01-02T10:00:00Z","id":"A","model":"m","reserved_usd":0.5}
{"format":1,"type":"settle","at":"2027-01-02T10:00:01Z","id":"A","model":"m","reserved_usd":0.5,"cost_usd":0.1,"unsettled_usd":0.2}
{"format":1,"type":"reserve","at":"2027-01-02T10:00:02Z","id":"B","model":"m","reserved_usd":0.5}
{"format":2,"type":"release","at":"2027-01-02T11:00:00Z"}
{"format":1,"type":"settle","at":"2027-01-02T11:00:01Z","id":"B","model":"m","reserved_usd":0.5,"cost_usd":0.7}
`
	fuzzCommands(f, []string{seed}, func(t *testing.T, data []byte) {
		sh, _ := shellWith(t, "ledger.jsonl", data)
		if !sh.accepts("ledger") && string(data) != seed {
			return
		}
		if got := sh.ledger(); got.Used < 0 {
			t.Errorf("got %+v", got)
		}
	})
}
