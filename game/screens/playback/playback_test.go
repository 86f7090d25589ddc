package playback

import (
	"testing"
	"time"

	"stiny/engine"
	"stiny/game/session"
)

func turn(played int, viewer engine.SeatID) session.Update {
	return session.Update{View: engine.View{Standpoint: engine.Standpoint{Played: played, Viewer: viewer}}}
}

func replayOf(turns int) *Playback {
	var history []session.Update
	for played := range turns + 1 {
		history = append(history, turn(played, engine.Spectator))
	}
	return New(history, nil)
}

// liveMatch has some updates waiting after the first.
func liveMatch(first session.Update, waiting ...session.Update) (*Playback, chan session.Update) {
	updates := make(chan session.Update, len(waiting))
	for _, update := range waiting {
		updates <- update
	}
	return New([]session.Update{first}, updates), updates
}

// advance takes each turn to last a second.
func advance(p *Playback, elapsed time.Duration, held bool) {
	p.Advance(elapsed, func(seconds float32) { p.Progress += seconds }, held)
}

func TestATurnBeginsAfterARestAndItsResultsWaitForItsEnd(t *testing.T) {
	p := replayOf(2)
	advance(p, RestTime/2, false)
	if p.Moving() {
		t.Fatal("it did not rest")
	}
	advance(p, RestTime/2, false)
	advance(p, time.Second/2, false)
	if !p.Moving() || p.Current().Played != 1 || p.Settled().Played != 0 {
		t.Fatalf("half-way it is %+v", p)
	}
	advance(p, time.Second/2, false)
	if p.Moving() || p.Settled().Played != 1 || p.CaughtUp() {
		t.Errorf("at the turn's end it is %+v", p)
	}
}

func TestAPauseTakesNoTurnFromTheMatchAndAStepTakesOne(t *testing.T) {
	p, updates := liveMatch(turn(0, ""), turn(1, ""), turn(2, ""))
	p.TogglePause()
	advance(p, time.Minute, false)
	if len(updates) != 2 {
		t.Fatal("a turn was taken in a pause")
	}
	p.Step()
	for range 5 {
		advance(p, time.Second, false)
	}
	if len(updates) != 1 || p.Settled().Played != 1 || !p.Frozen() {
		t.Errorf("after a step it is %+v", p)
	}
}

func TestAHoldDelaysASpectatorButNotAHumanWhoHasDecided(t *testing.T) {
	watched, _ := liveMatch(turn(0, ""), turn(1, ""))
	advance(watched, time.Minute, true)
	if watched.Moving() {
		t.Error("a spectator's turn began")
	}
	deciding := turn(0, "ada")
	deciding.Deciding = true
	played, _ := liveMatch(deciding, turn(1, "ada"))
	advance(played, 0, true)
	if !played.Moving() {
		t.Error("a human's turn waits")
	}
}

func TestAChangeOfSeatForgetsWhatWasKnownBeforeAndEndsAHurry(t *testing.T) {
	p, _ := liveMatch(turn(0, engine.Spectator), turn(1, "ela"))
	p.Hurrying = true
	advance(p, RestTime, false)
	p.Seek(-1)
	if len(p.History) != 1 || p.Settled().Viewer != "ela" || p.Hurrying {
		t.Errorf("it is %+v", p)
	}
}

func TestSpeedsDoubleAndAHurryIsTheFastest(t *testing.T) {
	p := replayOf(1)
	for _, want := range []int{2, 4, Fastest, 1} {
		p.NextSpeed()
		if p.Speed != want {
			t.Errorf("the speed is %d, not %d", p.Speed, want)
		}
	}
	p.Hurrying = true
	advance(p, RestTime/Fastest, false)
	advance(p, time.Second/Fastest, false)
	if !p.CaughtUp() {
		t.Errorf("it is %+v", p)
	}
}

func TestASpectatorSharesASideAndThenSeesEverythingAgain(t *testing.T) {
	const side engine.Team = "detectives"
	p := replayOf(0)
	p.History[0].Sides = map[engine.Team]engine.View{side: {Standpoint: engine.Standpoint{Team: side}}}
	for _, want := range []engine.Team{side, ""} {
		p.ToggleSide(side)
		if got := p.View(0).Team; got != want {
			t.Errorf("the view is of %q, not %q", got, want)
		}
	}
}
