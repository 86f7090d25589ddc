package moments_test

import (
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/moments"
	"stiny/game/moment"
)

func roundWith(roles map[engine.SeatID]engine.Team, facts ...engine.Fact) *castle.View {
	view := &castle.View{Standpoint: engine.Standpoint{Played: 7}}
	for _, guest := range castle.Guests {
		view.People = append(view.People, castle.Figure{Seat: engine.Seat{ID: guest.ID, Team: roles[guest.ID]}})
	}
	for _, fact := range facts {
		view.Memories = append(view.Memories, engine.Memory{Turn: 7, Fact: fact})
	}
	return view
}

func TestALieIsAMomentOnlyForAViewerWhoKnowsBothRoles(t *testing.T) {
	accusation := engine.Said{Speaker: "domi", Signal: engine.Signal{Kind: castle.Accuses, Who: "petr"}}
	lie := moment.Moment{Kind: moments.Lie, Turn: 7, Who: "domi", Other: "petr", Weight: moment.Slight}
	bothRoles := map[engine.SeatID]engine.Team{"domi": castle.Traitors, "petr": castle.Faithful}
	if got := moments.In(roundWith(bothRoles, accusation)); !slices.Equal(got, []moment.Moment{lie}) {
		t.Errorf("a spectator gets %+v", got)
	}
	if got := moments.In(roundWith(map[engine.SeatID]engine.Team{"petr": castle.Faithful}, accusation)); len(got) > 0 {
		t.Errorf("Petr gets %+v", got)
	}
}

func TestAnUnmaskingOutweighsItsVote(t *testing.T) {
	for role, want := range map[engine.Team]moment.Kind{castle.Traitors: moments.Unmasking, castle.Faithful: moments.Banishment} {
		round := roundWith(nil, castle.Voted{}, castle.Left{Who: "domi", How: castle.ByVote, Role: role})
		if best := moment.Best(moments.In(round)); best.Kind != want || best.Who != "domi" {
			t.Errorf("got %+v, want %s", best, want)
		}
	}
}

func TestTheMomentsOfStatementsPromisesAndShields(t *testing.T) {
	cloak := castle.Grounds{Kind: castle.Cloak, Day: 1, Who: "petr"}
	// Nobody can have seen a cloak on the first night.
	impossible := castle.Stated{Said: engine.Said{Speaker: "domi"}, Statement: castle.Statement{Verb: castle.Tell, Grounds: cloak}}
	callOut := castle.Stated{
		Said:      engine.Said{Speaker: "may"},
		Statement: castle.Statement{Verb: castle.Accuse, About: "domi", Grounds: castle.Grounds{Kind: castle.Lie, Day: 1, Who: "domi"}},
	}
	for name, test := range map[string]struct {
		facts []engine.Fact
		want  moment.Kind
	}{
		"invented grounds":          {[]engine.Fact{impossible, castle.Invented{Who: "domi", Grounds: cloak}}, moments.Lie},
		"a lie that nobody marks":   {[]engine.Fact{impossible}, ""},
		"a lie that is called out":  {[]engine.Fact{impossible, callOut}, moments.LieCaught},
		"a baseless charge of one":  {[]engine.Fact{callOut}, ""},
		"a broken promise":          {[]engine.Fact{castle.PromiseBroken{Who: "domi", Promised: "petr"}}, moments.BrokenPromise},
		"a murder that is foiled":   {[]engine.Fact{castle.Prowled{Walker: "may", Victim: "domi", Shielded: true}}, moments.ShieldSaved},
		"a murder that is not":      {[]engine.Fact{castle.Prowled{Walker: "may", Victim: "domi"}}, ""},
		"the words of the banished": {[]engine.Fact{impossible, castle.Left{Who: "domi", How: castle.ByVote}}, moments.LastWords},
	} {
		view := roundWith(nil, test.facts...)
		view.Rules = castle.Standard()
		var got moment.Moment
		if found := moments.In(view); len(found) > 0 {
			got = found[0]
		}
		if got.Kind != test.want || got.Kind != "" && got.Who != "domi" {
			t.Errorf("%s gives %+v, want %q", name, got, test.want)
		}
	}
}
