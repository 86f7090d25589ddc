package secrecy

import (
	"errors"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/session"
)

var (
	spectator = engine.Standpoint{}
	// blindSpectator has hidden the castle's roles, and partisan shares the knowledge of a team of the pursuit.
	blindSpectator = engine.Standpoint{Team: castle.Faithful}
	partisan       = engine.Standpoint{Team: shadows.Detectives}
	detective      = engine.Standpoint{Viewer: "ada", Team: shadows.Detectives}
	guest          = engine.Standpoint{Viewer: "klara", Team: castle.Faithful}
)

func TestAnErrorIsShownUnlessItWouldGiveAwayAnAmountOrAnActor(t *testing.T) {
	const detail = "some-model has spent $1.23"
	cases := []struct {
		name            string
		reason          engine.Reason
		viewer          engine.Standpoint
		actorsAreSecret bool
		shown           bool
	}{
		{name: "a spectator's cap", reason: engine.OverBudget, viewer: spectator, shown: true},
		{name: "a human's cap", reason: engine.OverBudget, viewer: detective},
		{name: "a human's campaign", reason: engine.OverCampaign, viewer: detective},
		{name: "a cap by night", reason: engine.OverBudget, viewer: guest, actorsAreSecret: true},
		{name: "a failure", viewer: detective, shown: true},
		{name: "a failure by night", viewer: guest, actorsAreSecret: true},
	}
	for _, c := range cases {
		ending := session.Ending{Summary: record.Summary{Reason: c.reason}, Err: errors.New(detail)}
		why := WhyStopped(ending, c.viewer, c.actorsAreSecret)
		if strings.Contains(why, detail) != c.shown || strings.HasPrefix(why, "ending.") {
			t.Errorf("%s: it says %q", c.name, why)
		}
	}
}

func TestTheSeedWaitsForAMatchThatHasEndedWell(t *testing.T) {
	over := detective
	over.Outcome = &engine.Outcome{}
	failed := session.Ending{Err: errors.New("the disk is full")}
	if MayShowResult(failed, detective) || MayShowResult(failed, over) || !MayShowResult(session.Ending{}, over) {
		t.Error("the result is shown at the wrong time")
	}
}

func TestOnlyASpectatorLearnsTheCostAndWhoIsThinking(t *testing.T) {
	for _, viewer := range []engine.Standpoint{spectator, partisan, detective, guest} {
		if MayShowRunningCost(viewer) != viewer.Spectating() || MayShowWaiting(viewer) != viewer.Spectating() {
			t.Errorf("wrong for %+v", viewer)
		}
	}
}

func TestPlayersAndPromptsAreHiddenWhereTheyWouldNameARole(t *testing.T) {
	cases := []struct {
		game                  engine.Descriptor
		viewer                engine.Standpoint
		namesOthers, inspects bool
	}{
		{game: shadows.Descriptor, viewer: spectator, namesOthers: true, inspects: true},
		{game: shadows.Descriptor, viewer: partisan, namesOthers: true, inspects: true},
		{game: shadows.Descriptor, viewer: detective, namesOthers: true},
		{game: castle.Descriptor, viewer: spectator, namesOthers: true, inspects: true},
		{game: castle.Descriptor, viewer: blindSpectator},
		{game: castle.Descriptor, viewer: guest},
	}
	for _, c := range cases {
		if MayShowPlayer(c.game, c.viewer, "another") != c.namesOthers || MayInspect(c.game, c.viewer) != c.inspects {
			t.Errorf("wrong for %+v in %s", c.viewer, c.game.ID)
		}
	}
	if !MayShowPlayer(castle.Descriptor, guest, guest.Viewer) {
		t.Error("a guest is not told which seat is theirs")
	}
}

func TestAMatchThatAHumanIsStillToFinishIsNotGivenAway(t *testing.T) {
	run := func(game engine.GameID, player string) record.Glance {
		entrant := record.Entrant{Seat: engine.Seat{ID: "someone"}, Player: player}
		return record.Glance{Protocol: record.Protocol{Game: game, Players: []record.Entrant{entrant}}}
	}
	finished := run(castle.ID, record.HumanPlayer)
	finished.Outcome = &engine.Outcome{}
	takenOver := run(castle.ID, "bot:planner")
	takenOver.Takeovers = []record.Takeover{{Turn: 2, Seat: "someone"}}
	cases := []struct {
		name           string
		run            record.Glance
		replays, lists bool
	}{
		{name: "bots", run: run(castle.ID, "bot:planner"), replays: true, lists: true},
		{name: "finished", run: finished, replays: true, lists: true},
		{name: "open teams", run: run(shadows.ID, record.HumanPlayer), lists: true},
		{name: "secret teams", run: run(castle.ID, record.HumanPlayer)},
		{name: "taken over", run: takenOver},
	}
	for _, c := range cases {
		if MayReplay(c.run) != c.replays || MayListPlayers(c.run) != c.lists {
			t.Errorf("wrong for %s", c.name)
		}
	}
}
