package halls

import (
	"reflect"
	"slices"
	"testing"

	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/scene/actor"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

var first, second, third = castle.Guests[0].ID, castle.Guests[4].ID, castle.Guests[7].ID

// atTheTable stages a fact for a spectator, who knows every role.
func atTheTable(game *castle.Game, fact engine.Fact) []*Beat {
	before := game.View(engine.Spectator)
	before.Phase = castle.RoundTable
	before.Played = 5
	after := *before
	after.Played++
	after.Memories = []engine.Memory{{ID: 1, Turn: after.Played, Fact: fact}}
	return Beats(before, &after)
}

func stated(statement castle.Statement) castle.Stated {
	return castle.Stated{Said: engine.Said{Speaker: first, Text: "Here is what I have to say about all of this."}, Statement: statement}
}

func TestNobodysActingDependsOnARoleThatIsNotBeingTold(t *testing.T) {
	for _, fact := range []engine.Fact{
		stated(castle.Statement{Verb: castle.Accuse, About: second}),
		castle.Left{Who: first, How: castle.ByVote, Role: castle.Traitors},
		castle.Left{Who: first, How: castle.ByVote},
		castle.Left{Who: first, How: castle.ByMurder, Role: castle.Faithful},
		castle.Voted{Ballot: castle.Ballot{Votes: map[engine.SeatID]engine.SeatID{first: second, third: second}}},
		castle.Spared{},
	} {
		for seed := range engine.Seed(8) {
			others := atTheTable(castletest.Deal(seed+1), fact)
			for i, beat := range atTheTable(castletest.Deal(seed), fact) {
				if !reflect.DeepEqual(beat.parts, others[i].parts) || !reflect.DeepEqual(beat.cuts, others[i].cuts) {
					t.Fatalf("a %s is played differently when the roles are dealt again", beat.Kind)
				}
			}
		}
	}
}

func TestAStatementIsAimedAtTheRightGuest(t *testing.T) {
	cloak := castle.Grounds{Kind: castle.Cloak, Who: second}
	for _, test := range []struct {
		statement  castle.Statement
		gesture    humanoid.ClipName
		mood       face.Mood
		turnsHeads bool
	}{
		{castle.Statement{Verb: castle.Accuse, About: second}, humanoid.Point, face.Worried, true},
		{castle.Statement{Verb: castle.Tell, Grounds: cloak}, humanoid.Point, face.Surprised, true},
		{castle.Statement{Verb: castle.Ask, To: second, Topic: castle.OfNight}, humanoid.Talk, face.Calm, true},
		{castle.Statement{Verb: castle.Defend, About: second}, humanoid.Talk, face.Glad, false},
		{castle.Statement{Verb: castle.Dispute, To: second, About: third}, humanoid.ShakeHead, face.Angry, false},
	} {
		beat := atTheTable(castletest.Deal(1), stated(test.statement))[0]
		end := Moment{Beat: beat, Progress: 0.95}
		aim := beat.faceOf(second, 0)
		speaker := end.cue(first)
		if speaker.Gesture != test.gesture || *speaker.LookAt != aim || end.cue(second).Mood != test.mood {
			t.Errorf("%s: the speaker has %+v, and the other %+v", test.statement.Verb, speaker, end.cue(second))
		}
		if turned := *end.cue(third).LookAt == aim; turned != test.turnsHeads {
			t.Errorf("%s turns heads: %v", test.statement.Verb, turned)
		}
	}
}

func TestAgreementNods(t *testing.T) {
	beat := atTheTable(castletest.Deal(1), stated(castle.Statement{Verb: castle.Agree, To: second, About: third}))[0]
	early, late := Moment{Beat: beat, Progress: 0.25 / beat.Seconds}, Moment{Beat: beat, Progress: 1}
	if early.cue(first).Nod < 0.1 || late.cue(first).Nod > 0.01 {
		t.Errorf("the head is down by %v, and at the end by %v", early.cue(first).Nod, late.cue(first).Nod)
	}
}

func TestOnlyAnAccusationThatIsHeardWorries(t *testing.T) {
	for to, want := range map[engine.SeatID]face.Mood{"": face.Worried, third: face.Calm} {
		said := engine.Said{Speaker: first, To: to, Signal: engine.Signal{Kind: castle.Accuses, Who: second}}
		beat := atTheTable(castletest.DealClassic(1), said)[0]
		if got := (Moment{Beat: beat, Progress: 0.95}).cue(second).Mood; got != want {
			t.Errorf("said to %q, it leaves the accused %q", to, got)
		}
	}
}

func TestTheCompanySitsDownAndTheBanishedStandsPausesAndTells(t *testing.T) {
	opening := atTheTable(castletest.Deal(1), castle.Began{Phase: castle.RoundTable})[0]
	if (Moment{Beat: opening}).cue(first).Seated || !(Moment{Beat: opening, Progress: 0.5}).cue(first).Seated {
		t.Error("the round table does not begin with sitting down")
	}
	beats := atTheTable(castletest.DealClassic(1), castle.Left{Who: first, How: castle.ByVote, Role: castle.Faithful})
	var kinds []Kind
	for _, beat := range beats {
		kinds = append(kinds, beat.Kind)
	}
	if !slices.Equal(kinds, []Kind{Rising, Pause, RoleTold}) {
		t.Fatalf("the beats are %v", kinds)
	}
	cueAt := func(beat int, progress float32) actor.Cue {
		return Moment{Beat: beats[beat], Progress: progress}.cue(first)
	}
	gone := cueAt(2, 1).At.Sub(cueAt(2, 0).At).Len()
	if !cueAt(0, 0).Seated || cueAt(0, 0.5).Seated || gone < 2 {
		t.Errorf("they begin as %+v, rise as %+v, and go %v m", cueAt(0, 0), cueAt(0, 0.5), gone)
	}
}

func TestNobodyWalksThroughAChair(t *testing.T) {
	// A chair reaches 0.3 m behind and beside its spot, and a cloak about as far from its wearer.
	const clearance = 0.64
	for _, played := range playedRounds() {
		for _, beat := range played.beats {
			for seat, p := range beat.parts {
				if beat.Place != keep.Hall || p.spot == nil && len(p.route.through) == 0 {
					continue
				}
				for seconds := float32(0); seconds < beat.Seconds; seconds += 0.2 {
					at, _ := beat.whereabouts(seat, seconds)
					for chair := range keep.Seats {
						if gap := mesh.AtHeight(at.Sub(keep.Chair(chair).At), 0).Len(); gap < clearance {
							t.Fatalf("in a %s, %s comes within %.2f m of chair %d", beat.Kind, seat, gap, chair)
						}
					}
				}
			}
		}
	}
}
