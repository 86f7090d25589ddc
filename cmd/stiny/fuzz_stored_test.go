package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/game/ask"
	"stiny/game/chart"
	"stiny/scene/city"
	"stiny/tools/fake"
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
	testenv.Fuzz(f, [][]byte{s.files[name].Data}, func(t *testing.T, data []byte) {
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
