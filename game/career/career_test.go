package career_test

import (
	"errors"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/career"
	"stiny/game/cases"
	"stiny/tools/testenv"
)

const easyBot = "bot:planner?level=easy"

func noBooks(engine.GameID) *cases.Book { return nil }

// wonRun is the nth that Ada has won against easy bots.
func wonRun(n int) record.Glance {
	started := time.Date(2027, time.March, 1, 12, n, 0, 0, time.UTC)
	protocol := record.Protocol{Game: shadows.ID, Started: started, FirstStateHash: "ab"}
	for _, seat := range shadows.Cast(false) {
		player := easyBot
		if seat.ID == "ada" {
			player = record.HumanPlayer
		}
		protocol.Players = append(protocol.Players, record.Entrant{Seat: seat, Player: player})
	}
	return record.Glance{Protocol: protocol, Touched: started.Add(time.Minute), Outcome: &engine.Outcome{Winner: shadows.Detectives}}
}

func update(home content.Home, runs ...record.Glance) (career.Record, error) {
	return career.Update(home, runs, noBooks)
}

func TestARunCountsOnceAndOutlivesItsFolder(t *testing.T) {
	home := content.Home(t.TempDir())
	copied := wonRun(1)
	copied.Dir = "a copy"
	copied.Touched = time.Now()
	lost := wonRun(0)
	lost.Outcome.Winner = shadows.Shadows
	testenv.Must(update(home, wonRun(1), copied, lost))
	testenv.Must(update(home, copied, wonRun(2)))

	kept := testenv.Must(update(home)).In(shadows.ID).For(shadows.Detectives).As("ada").At("easy")
	if kept.Won() != 2 || kept.Played() != 3 || kept.Wins().Current != 2 {
		t.Errorf("the record is %+v", kept)
	}
	step, found := kept.StepOf(copied)
	if !found || step.Before.Played() != 1 || step.After.Played() != 2 {
		t.Errorf("the step is %+v", step)
	}
}

func TestTwoWindowsThatBeginOneDealInOneSecondBothCount(t *testing.T) {
	var runs []record.Glance
	for _, dir := range []string{"2027-03-01-120000-aaaaaa", "2027-03-01-120000-bbbbbb", "2027-03-01-120000-aaaaaa copy", "renamed"} {
		run := wonRun(0)
		run.Dir = dir
		runs = append(runs, run)
	}
	if got := testenv.Must(update(content.Home(t.TempDir()), runs...)); got.Played() != 2 {
		t.Errorf("the record is %+v", got)
	}
}

func TestOnlyFinishedUnaidedMatchesCount(t *testing.T) {
	for name, change := range map[string]func(*record.Glance){
		"unfinished":      func(run *record.Glance) { run.Outcome = nil },
		"watched":         func(run *record.Glance) { run.Protocol.Players[0].Player = easyBot },
		"taken over":      func(run *record.Glance) { run.Takeovers = []record.Takeover{{Seat: "nora"}} },
		"played on":       func(run *record.Glance) { run.Protocol.Origin = &record.Origin{Turns: 3} },
		"an unknown case": func(run *record.Glance) { run.Protocol.Case = "newer" },
	} {
		home := content.Home(t.TempDir())
		run := wonRun(0)
		change(&run)
		got := testenv.Must(update(home, run))
		if _, err := os.Stat(career.Path(home)); got.Played() != 0 || err == nil {
			t.Errorf("%s: the record is %+v, or was written", name, got)
		}
	}
}

func TestLeadingAndTheOpponentsAreNoted(t *testing.T) {
	for opponent, want := range map[string]career.Difficulty{
		easyBot:       "easy",
		"bot:planner": career.Mixed,
		"bot:greedy":  career.Mixed,
		"ollama:m":    career.AgainstModels,
	} {
		run := wonRun(0)
		run.Protocol.Players[1].Player = record.HumanPlayer
		run.Protocol.Players[2].Player = record.HumanPlayer
		run.Protocol.Players[4].Player = opponent
		got := testenv.Must(update(content.Home(t.TempDir()), run))
		if got.Leading().At(want).Won() != 1 || got.As("ada").Played() != 0 {
			t.Errorf("against %s the record is %+v", opponent, got)
		}
	}
}

func TestWindowsOnOneHomeLoseNothing(t *testing.T) {
	const windows = 12
	home := content.Home(t.TempDir())
	var running sync.WaitGroup
	for i := range windows {
		running.Go(func() {
			if _, err := update(home, wonRun(i), wonRun(windows)); err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
	if played := testenv.Must(update(home)).Played(); played != windows+1 {
		t.Errorf("%d matches are left", played)
	}
}

// storedText is the file after one win.
func storedText(t *testing.T) string {
	home := content.Home(t.TempDir())
	testenv.Must(update(home, wonRun(0)))
	return string(testenv.Must(os.ReadFile(career.Path(home))))
}

func TestAFileThatCannotBeReadIsLeftAloneAndTheRunsStillCount(t *testing.T) {
	good := storedText(t)
	for text, want := range map[string]error{
		"":                 career.ErrDamaged,
		"{}":               career.ErrDamaged,
		good[:len(good)/2]: career.ErrDamaged,
		good + "}":         career.ErrDamaged,

		strings.Replace(good, `"won"`, `"wno"`, 1):            career.ErrDamaged,
		strings.Replace(good, `"won"`, `"stars": 9,"won"`, 1): career.ErrDamaged,
		`{"format": 2, "matches": "elsewhere"}`:               career.ErrNewer,
	} {
		home := content.Home(t.TempDir())
		path := testenv.Write(t, career.Path(home), text)
		got, err := update(home, wonRun(1))
		if !errors.Is(err, want) || !strings.Contains(err.Error(), path) || got.Won() != 1 {
			t.Errorf("%q gives %+v and %v", text, got, err)
		}
		if string(testenv.Must(os.ReadFile(path))) != text {
			t.Errorf("%q was changed", text)
		}
	}
}

func TestAFileSavedOnWindowsIsRead(t *testing.T) {
	home := content.Home(t.TempDir())
	testenv.Write(t, career.Path(home), "\ufeff"+strings.ReplaceAll(storedText(t), "\n", "\r\n"))
	if got := testenv.Must(update(home, wonRun(0), wonRun(1))); got.Won() != 2 {
		t.Errorf("the record is %+v", got)
	}
}

func TestTheFirstFormatIsStillRead(t *testing.T) {
	const stored = `{"format": 1, "matches": [{
		"started": "2027-03-14T19:02:11Z", "deal": "9f2c", "ended": "2027-03-14T19:09:40Z", "game": "shadows", "team": "detectives",
		"character": "ada", "difficulty": "normal", "won": true, "case": "daily-2027-03-14", "stars": 2}]}`
	home := content.Home(t.TempDir())
	testenv.Write(t, career.Path(home), stored)
	got := testenv.Must(update(home)).In(shadows.ID).For(shadows.Detectives).As("ada").At("normal")
	if got.Won() != 1 || got.Stars("daily-2027-03-14") != 2 {
		t.Errorf("the record is %+v", got)
	}
}
