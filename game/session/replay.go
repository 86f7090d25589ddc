package session

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/record"
)

// Replay is a recorded match as a spectator would have seen it.
type Replay struct {
	MatchInfo
	Summary record.Summary
	// History has the deal, and then each turn.
	History []Update
	// Human is who had a seat at the end.
	Human engine.SeatID

	Protocol record.Protocol
}

// OpenReplay re-simulates a run. It writes nothing.
func OpenReplay(dir string) (*Replay, error) {
	var history []Update
	calls := map[engine.SeatID][]engine.Call{}
	run, err := record.Walk(dir, func(run *record.Run, answers []record.Entry) {
		// A pause may have parted a first reply from its second thought.
		ofTurn := map[engine.SeatID][]engine.Call{}
		for _, answer := range answers {
			if len(answer.Calls) > 0 {
				ofTurn[answer.Seat] = append(ofTurn[answer.Seat], answer.Calls...)
			}
		}
		maps.Copy(calls, ofTurn)
		history = append(history, spectate(run, maps.Clone(calls)))
	})
	if err != nil {
		return nil, err
	}
	human, _ := run.Protocol.Human(run.Takeovers)
	return &Replay{matchInfoOf(run), run.Summary(), history, human, run.Protocol}, nil
}

// HumanIn returns the seat that a human played in a turn, if any.
func (r *Replay) HumanIn(turn int) engine.SeatID {
	seat, _ := r.Protocol.Human(slices.DeleteFunc(slices.Clone(r.Summary.Takeovers), func(t record.Takeover) bool { return t.Turn > turn }))
	return seat
}

// PlayOn starts a new run after so many of the replay's turns, with the human in
// a seat or watching. It takes the home, the profile and the budget from o.
func (r *Replay) PlayOn(o Options, turns int, human engine.SeatID) (*Session, error) {
	s := &Session{protocol: r.Protocol}
	err := s.seat(Options{Profile: o.Profile, Budget: o.Budget, Windowed: true}, 0)
	if err == nil {
		s.Run, err = record.Fork(r.Dir, turns, newFolder(o.Home), s.protocol.Terms)
	}
	if err != nil {
		return nil, err
	}
	s.Human, _ = s.protocol.Human(s.Run.Takeovers)
	s.table.sawEverything = true
	if s.Human != engine.Spectator && s.Human == human {
		err = s.noteTakeover(engine.Spectator, human)
	}
	if err = cmp.Or(err, s.reseat(human)); err != nil {
		return nil, cmp.Or(err, s.Run.Discard())
	}
	return s, nil
}

// Library is the runs of a home, the last played first.
type Library struct {
	Runs []record.Glance
	// Unreadable counts the folders that are left out.
	Unreadable int
}

// OpenLibrary glances at every run.
func OpenLibrary(home content.Home) (l Library) {
	entries, _ := os.ReadDir(home.Runs())
	for _, entry := range entries {
		if glance, err := record.GlanceAt(filepath.Join(home.Runs(), entry.Name())); err == nil {
			l.Runs = append(l.Runs, glance)
		} else if entry.IsDir() {
			l.Unreadable++
		}
	}
	slices.SortStableFunc(l.Runs, func(a, b record.Glance) int { return b.Touched.Compare(a.Touched) })
	return l
}

// OwnTeam returns the team of a human who played a whole run in one seat, unaided.
func OwnTeam(g record.Glance) (engine.Team, bool) {
	seat, _ := g.Protocol.Human(nil)
	i := slices.IndexFunc(g.Protocol.Players, func(e record.Entrant) bool { return e.ID == seat })
	if i < 0 || len(g.Takeovers) > 0 || g.Protocol.Origin != nil {
		return "", false
	}
	return g.Protocol.Players[i].Team, true
}

// Record counts the finished matches that the human played for a team.
func (l Library) Record(team engine.Team) (won, played int) {
	for _, g := range l.Runs {
		if own, _ := OwnTeam(g); own == team && g.Outcome != nil {
			if played++; g.Outcome.Winner == team {
				won++
			}
		}
	}
	return won, played
}
