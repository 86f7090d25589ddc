package halls

import (
	"image"
	"reflect"
	"slices"
	"sync"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

// playedRound is one of a random match, as one viewer saw it and as they would have with every secret drawn again.
type playedRound struct {
	before, after *castle.View
	beats         []*Beat
	// twinBeats is nil for a spectator, and for the last round.
	twinBeats []*Beat
}

// playedRounds has matches under both sets of rules, for guests and for both kinds of spectator.
var playedRounds = sync.OnceValue(func() []playedRound {
	var rounds []playedRound
	for seed := range engine.Seed(16) {
		game := castletest.Deal(seed)
		if seed%5 == 4 {
			game = castletest.DealClassic(seed)
		}
		rounds = append(rounds, playAtRandom(game)...)
	}
	return rounds
})

func playAtRandom(game *castle.Game) []playedRound {
	dice := game.Seed.Dice("test", 0)
	viewer := engine.Spectator
	if int(game.Seed) < len(castle.Guests) {
		viewer = castle.Guests[game.Seed].ID
	}
	look := func() *castle.View {
		if viewer == engine.Spectator && game.Seed%3 == 0 {
			return game.Blind()
		}
		return game.View(viewer)
	}
	var rounds []playedRound
	if viewer != engine.Spectator {
		twin := castletest.Redraw(game, viewer, dice).View(viewer)
		rounds = append(rounds, playedRound{before: look(), after: look(), beats: Opening(look()), twinBeats: Opening(twin)})
	}
	for game.Outcome() == nil {
		played := playedRound{before: look()}
		game.Resolve(castletest.RandomDecisions(game, dice))
		played.after = look()
		played.beats = Beats(played.before, played.after)
		if viewer != engine.Spectator && game.Outcome() == nil {
			played.twinBeats = Beats(played.before, castletest.Redraw(game, viewer, dice).View(viewer))
		}
		rounds = append(rounds, played)
	}
	return rounds
}

func TestBeatsAreTheSameWithOtherSecrets(t *testing.T) {
	compared := map[Kind]int{}
	for _, played := range playedRounds() {
		if played.twinBeats == nil {
			continue
		}
		if !reflect.DeepEqual(played.beats, played.twinBeats) {
			t.Fatalf("%s is shown round %d differently", played.after.Viewer, played.after.Played)
		}
		for _, beat := range played.beats {
			compared[beat.Kind]++
		}
	}
	for _, kind := range []Kind{Speech, Passing, Touch, NightWalk, EmptyChair, PairDisputes, SlateTurned, RoleTold, FlameTurns} {
		if compared[kind] == 0 {
			t.Errorf("no %s was compared", kind)
		}
	}
}

// isReveal is true of the facts that a ceremony leads up to.
func isReveal(fact engine.Fact) bool {
	switch fact.(type) {
	case castle.Reported, castle.MissionEnded, castle.Voted, castle.Left, castle.Spared, castle.FireVoted, castle.Unveiled:
		return true
	}
	return false
}

func TestTheJournalReachesAResultInTheBeatThatTellsIt(t *testing.T) {
	for _, played := range playedRounds() {
		if !slices.IsSortedFunc(played.beats, func(a, b *Beat) int { return a.ID - b.ID }) {
			t.Fatalf("the journal goes back in round %d", played.after.Played)
		}
		for _, memory := range played.after.Memories {
			if memory.Turn != played.after.Played || !isReveal(memory.Fact) {
				continue
			}
			first := slices.IndexFunc(played.beats, func(beat *Beat) bool { return beat.ID >= memory.ID })
			if !reflect.DeepEqual(played.beats[first].Fact, memory.Fact) {
				t.Fatalf("the journal has %+v in a %s", memory.Fact, played.beats[first].Kind)
			}
		}
	}
}

func TestAViewGivesNothingAwayBeforeItsBeat(t *testing.T) {
	for _, played := range playedRounds() {
		shown := played.before
		for _, beat := range played.beats {
			view := beat.View
			_, isDeparture := beat.Fact.(castle.Left)
			isEarly := view.Pot != shown.Pot && beat.Kind != ChestOpens ||
				view.Outcome != shown.Outcome && beat.Kind != Ending ||
				len(view.Record.StillIn) != len(shown.Record.StillIn) && !isDeparture ||
				len(view.Record.Ballots) != len(shown.Record.Ballots) && beat.Kind != Tally
			for _, guest := range view.People {
				isTold := beat.Kind == Ending || guest.ID == beat.Subject && beat.Title != ""
				isEarly = isEarly || guest.Team != shown.Figure(guest.ID).Team && !isTold && played.before.Played > 0
			}
			if isEarly || beat.Speaker != nil && beat.Speaker.Team != view.Figure(beat.Speaker.ID).Team {
				t.Fatalf("a %s of round %d has %+v after %+v", beat.Kind, view.Played, view, shown)
			}
			shown = view
		}
	}
}

func TestTheHandLandsOnlyOnTraitorsWhomTheViewerKnows(t *testing.T) {
	game := castletest.Deal(1)
	var traitors []engine.SeatID
	views := []*castle.View{game.View(engine.Spectator), game.Blind()}
	for _, seat := range game.Seats() {
		views = append(views, game.View(seat.ID))
		if seat.Team == castle.Traitors {
			traitors = append(traitors, seat.ID)
		}
	}
	for _, view := range views {
		var touched, want []engine.SeatID
		for _, beat := range Opening(view) {
			if beat.Kind == Touch {
				touched = append(touched, beat.Subject)
			}
		}
		if view.Team != castle.Faithful {
			want = traitors
		}
		if !slices.Equal(slices.Sorted(slices.Values(touched)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%q of the %q sees the hand on %v, want %v", view.Viewer, view.Team, touched, want)
		}
	}
}

func TestABreakfastTakesUnderTenSeconds(t *testing.T) {
	for _, played := range playedRounds() {
		morning := slices.DeleteFunc(slices.Clone(played.beats), func(beat *Beat) bool {
			return !slices.Contains([]Kind{ComingDown, Waiting, LateComer, EmptyChair, FullTable}, beat.Kind)
		})
		if seconds := Duration(morning); seconds >= 10 {
			t.Fatalf("one takes %.1f s", seconds)
		}
	}
}

func TestSkippingGoesThroughEveryBeat(t *testing.T) {
	for _, played := range playedRounds() {
		var share float32
		for _, want := range played.beats {
			if got, _ := BeatAt(played.beats, share); got != want {
				t.Fatalf("skipping comes to a %s in place of a %s", got.Kind, want.Kind)
			}
			share = NextBeat(played.beats, share)
		}
		if len(played.beats) > 0 && share != 1 {
			t.Fatalf("skipping ends at %v", share)
		}
	}
}

func TestFacesAreInTheMiddleOfThePictureAndNotHidden(t *testing.T) {
	size := image.Pt(1280, 720)
	// Panels cover the sides, and the caption the foot.
	open := image.Rect(250, 40, 1030, 480)
	faces := 0
	for _, played := range playedRounds() {
		for _, beat := range played.beats {
			for _, share := range []float32{0.3, 0.95} {
				seconds := share * beat.Seconds
				shot := beat.cutAt(seconds)
				for _, seat := range shot.of {
					faces++
					pixel, ahead := shot.camera.Project(beat.faceOf(seat, seconds), size)
					isInFrame := ahead && image.Pt(int(pixel.X()), int(pixel.Y())).In(open)
					if !isInFrame || beat.isHidden(seat, shot.camera.Eye(), seconds) {
						t.Fatalf("in a %s of %s, %s is at %v or hidden", beat.Kind, beat.Phase, seat, pixel)
					}
				}
			}
		}
	}
	if faces < 1000 {
		t.Errorf("only %d faces were looked for", faces)
	}
}

func TestAWideShotOfTheTableNamesTheViewerWhoeverSitsInFront(t *testing.T) {
	hidden := 0
	for _, played := range playedRounds() {
		for _, beat := range played.beats {
			viewer := beat.View.Viewer
			shot := beat.cutAt(0)
			if beat.Phase != castle.RoundTable || len(shot.of) > 0 || !slices.Contains(beat.Present, viewer) {
				continue
			}
			if beat.isHidden(viewer, shot.camera.Eye(), 0) {
				hidden++
			}
			if !(Moment{Beat: beat, Camera: shot.camera}).isNamed(viewer) {
				t.Fatalf("%s has no name in a %s", viewer, beat.Kind)
			}
		}
	}
	if hidden == 0 {
		t.Error("nobody ever sat in front of the viewer")
	}
}
