package record_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func createBetweenBots(t *testing.T, turns int) *record.Run {
	rules := shadows.Classic()
	rules.Turns = turns
	bots := protocol()
	bots.Rules = rules
	for i := range bots.Players {
		bots.Players[i].Player = "bot:random"
	}
	return testenv.Must(record.Create(t.TempDir(), bots, shadowstest.Grid()))
}

// standStill has everyone wait and write, until so many turns have been played.
func standStill(t *testing.T, run *record.Run, turns int) {
	for run.Game.Turn() <= turns {
		decisions := map[engine.SeatID]engine.Decision{}
		for _, seat := range run.Game.Actors() {
			decisions[seat] = engine.Decision{Action: engine.Action{Type: engine.Wait}, Diary: fmt.Sprint("entry ", run.Game.Turn())}
			check(t, run.Answered(seat, engine.Answer{Decision: decisions[seat]}))
		}
		check(t, run.Resolved(run.Game.Resolve(decisions)))
	}
}

func TestAMatchBetweenBotsHasItsLatestStateOnceItIsClosedOrOver(t *testing.T) {
	expectWhole := func(dir string, turns int) {
		t.Helper()
		summary, err := record.Verify(dir)
		if diary := read(dir, "diaries/ada.md"); err != nil || summary.Turns != turns || strings.Count(diary, "entry ") != turns {
			t.Errorf("after %d turns: %v, and the diary is %s", turns, err, diary)
		}
	}
	run := createBetweenBots(t, 10)
	standStill(t, run, 5)
	check(t, run.Close())
	expectWhole(run.Dir, 5)

	run = testenv.Must(record.Resume(run.Dir))
	defer run.Close()
	standStill(t, run, 10)
	expectWhole(run.Dir, 10)
}

func TestInALongMatchVerifyChecksEveryStateAndAReaderTheOneThatItEndsAt(t *testing.T) {
	run := createBetweenBots(t, 300)
	standStill(t, run, 203)
	check(t, run.Close())
	withWrongHash := func(turn int) string {
		dir := copyOf(t, run)
		edit(t, dir, "record.jsonl", first(fmt.Sprintf(`("turn":%d,"state_hash":")`, turn), "${1}0"))
		return dir
	}
	inside := withWrongHash(202)
	_, err := record.Verify(inside)
	wantError(t, "verifying", err, "turn 202: the state is not")
	_, err = record.Read(withWrongHash(203))
	wantError(t, "reading", err, "turn 203: the state is not")
}

func TestDamageFarIntoALongRunIsNamedByItsLine(t *testing.T) {
	run := createBetweenBots(t, 300)
	standStill(t, run, 120)
	check(t, run.Close())
	withDamagedLine := func(file string, number int) string {
		dir := copyOf(t, run)
		lines := strings.Split(read(dir, file), "\n")
		lines[number-1] = "{"
		testenv.Write(t, filepath.Join(dir, file), strings.Join(lines, "\n"))
		return dir
	}
	_, err := record.Verify(withDamagedLine("record.jsonl", 801))
	wantError(t, "verifying", err, "turn 115: line 801 of record.jsonl is damaged")
	_, _, err = record.ReadHistory(withDamagedLine("events.jsonl", 702))
	wantError(t, "reading", err, "line 702 of events.jsonl is damaged")

	answers := testenv.Must(record.ReadTranscript(run.Dir)).Answers
	if last := answers[len(answers)-1]; len(answers) != 720 || last.Line != 839 || last.Turn != 120 {
		t.Errorf("there are %d answers, and the last is %+v", len(answers), last)
	}
}
