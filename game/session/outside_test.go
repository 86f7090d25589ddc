package session_test

import (
	"context"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/session"
	"stiny/tools/testenv"
)

// diarist is an outside agent that waits, and writes its own name in its diary.
type diarist struct {
	name    string
	prompts []string
}

func (d *diarist) Ask(_ context.Context, prompt llm.Prompt) (llm.Response, []engine.Call, error) {
	d.prompts = append(d.prompts, prompt.User)
	reply := `{"action": {"type": "wait"}, "diary": "` + d.name + `"}`
	return llm.Response{Text: reply}, []engine.Call{{Model: "mcp", Request: prompt.User, Reply: reply}}, nil
}

func shortMatch(t *testing.T, turns int) session.Options {
	options := idleMatch(t, engine.Spectator)
	rules := shadows.Night()
	rules.Turns = turns
	options.Rules = rules
	return options
}

func ledMatch(t *testing.T) session.Options {
	options := shortMatch(t, 4)
	options.LeadsTeam = true
	options.Teams[shadows.Detectives] = roster.Spec{Kind: roster.Human}
	return options
}

// leadTurn has each of the human's seats write its own name in its diary.
func leadTurn(live *session.Live, update session.Update) {
	for _, view := range append(update.Led, update.View) {
		if view.Deciding {
			live.Commit(view.Viewer, engine.Decision{Action: engine.Action{Type: engine.Wait}, Diary: "led " + string(view.Viewer)})
		}
	}
}

// diaryEntries counts a run's entries by their author and their text.
func diaryEntries(run string) map[string]int {
	testenv.Must(record.Verify(run))
	counts := map[string]int{}
	for _, event := range testenv.Must(record.Read(run)).Game.Events() {
		if entry, isDiary := event.Fact.(engine.Wrote); isDiary {
			counts[string(entry.Author)+": "+entry.Text]++
		}
	}
	return counts
}

func TestTwoOutsideAgentsMeetAndEachIsToldOnlyWhatItsSeatKnows(t *testing.T) {
	options := shortMatch(t, 3)
	first, second := &diarist{name: "first agent"}, &diarist{name: "second agent"}
	options.Outside = map[engine.SeatID]agent.Asker{"ada": first, "ela": second}
	options.Seats["ada"] = testenv.Must(roster.Parse("mcp"))
	options.Seats["ela"] = options.Seats["ada"]
	summary := testenv.Must(testenv.Must(session.New(options)).Play(t.Context(), nil))

	if entries := diaryEntries(summary.Run); entries["ada: first agent"] != 3 || entries["ela: second agent"] != 3 {
		t.Errorf("the diaries have %v", entries)
	}
	if last := first.prompts[2]; !strings.Contains(last, first.name) || strings.Contains(last, second.name) {
		t.Errorf("the first agent was told %s", last)
	}
}

func TestAHumanLeadsATeamAndResumesAsItsLeader(t *testing.T) {
	options := ledMatch(t)
	live := testenv.Must(session.New(options)).Start()
	leadTurn(live, live.First)
	<-live.Updates
	dir := live.Stop().Summary.Run

	live = testenv.Must(session.Resume(options.Profile, dir, nil)).Start()
	for update := live.First; update.Outcome == nil; update = <-live.Updates {
		leadTurn(live, update)
	}
	entries := diaryEntries(live.Stop().Summary.Run)
	for _, seat := range []string{"ada", "viktor", "nora"} {
		if entries[seat+": led "+seat] != 4 {
			t.Errorf("the human did not decide all four turns of %s: %v", seat, entries)
		}
	}
}

func TestALeaderWhoLeavesInMidTurnHandsEverySeatBack(t *testing.T) {
	live := testenv.Must(session.New(ledMatch(t))).Start()
	live.Wish(engine.Spectator)
	update := <-live.Updates
	for update.Outcome == nil {
		update = <-live.Updates
	}
	ending := live.Stop()
	if ending.Err != nil || len(ending.Summary.Takeovers) != 1 || !update.Spectating() || len(update.Led) > 0 {
		t.Errorf("got %+v", ending)
	}
}

func TestAHumanCannotSitOnBothSides(t *testing.T) {
	options := ledMatch(t)
	options.Seats["ela"] = roster.Spec{Kind: roster.Human}
	if err := options.Check(); err == nil || !strings.Contains(err.Error(), "only one team") {
		t.Errorf("got %v", err)
	}
	options = ledMatch(t)
	options.LeadsTeam = false
	if err := options.Check(); err == nil || !strings.Contains(err.Error(), "only one seat") {
		t.Errorf("got %v", err)
	}
}
