package screen

import (
	"reflect"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/game/castle/aftermath"
	"stiny/game/castle/draft"
	"stiny/game/castle/halls"
	"stiny/game/castle/notebook"
)

// cellsOf is the whole of a view's notebook.
func cellsOf(view *castle.View) [][]notebook.Entry {
	book := notebook.Of(view)
	var cells [][]notebook.Entry
	for day := 1; day <= view.Rules.Days; day++ {
		for _, guest := range view.People {
			cells = append(cells, book.OfGuest(guest.ID, day))
		}
		for _, wing := range castle.Wings {
			cells = append(cells, book.OfWing(wing, day))
		}
	}
	return cells
}

// offer is what one action lets the human say.
type offer struct {
	decision     engine.Decision
	truths, lies []castle.Grounds
}

// panels is all that the notebook, the role's panel, the draft and the ending would show of a view.
type panels struct {
	cells  [][]notebook.Entry
	news   []engine.Fact
	offers []offer
	truth  []aftermath.Day
	lies   []aftermath.Lie
}

func panelsOf(view *castle.View) panels {
	shown := panels{cells: cellsOf(view), news: notebook.News(view, 0), truth: aftermath.Days(view), lies: aftermath.Lies(view)}
	d := draft.New(view, engine.English, notebook.Marks{})
	for _, verb := range d.Verbs() {
		d.Pick(verb)
		if targets := d.Targets(); len(targets) > 0 {
			d.AimAt(targets[0])
		}
		o := offer{decision: d.Decision("", "")}
		if d.Own != nil {
			o.truths = d.Own.Offers()
			o.lies = d.Own.Lies()
		}
		shown.offers = append(shown.offers, o)
	}
	return shown
}

// noteSecrets adds the kinds of testimony that others have and a seat has not, and "role" once one has stayed hidden.
func noteSecrets(kinds map[castle.GroundsKind]bool, game *castle.Game, seat engine.SeatID) {
	for _, event := range game.Events() {
		if noticed, isNoticed := event.Fact.(castle.Noticed); isNoticed && noticed.Who != seat {
			kinds[noticed.Grounds.Kind] = true
		}
	}
	if game.View(seat).Record.HasHiddenRole() {
		kinds["role"] = true
	}
}

// decide is random, but for the keyholders, who know the code so that there are prizes.
func decide(game *castle.Game, dice engine.Dice) map[engine.SeatID]engine.Decision {
	decisions := castletest.RandomDecisions(game, dice)
	if game.State.Phase == castle.Mission && game.State.Called != nil {
		for _, seat := range game.State.Called {
			decisions[seat] = engine.Decision{Action: engine.Action{Type: castle.Submit, Details: castle.WithCode(game.State.Puzzle.Code)}}
		}
	}
	return decisions
}

func TestOthersTracesPrizesAndHiddenRolesChangeNoPanel(t *testing.T) {
	covered := map[castle.GroundsKind]bool{}
	for seed := range engine.Seed(len(castle.Guests)) {
		game := castletest.Deal(seed)
		dice := seed.Dice("test", 0)
		seat := castle.Guests[seed].ID
		for ; game.Outcome() == nil; game.Resolve(decide(game, dice)) {
			want := panelsOf(game.View(seat))
			if got := panelsOf(castletest.Redraw(game, seat, dice).View(seat)); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d: %s gets %+v, and with other secrets %+v", seed, seat, want, got)
			}
			noteSecrets(covered, game, seat)
		}
	}
	secrets := []castle.GroundsKind{castle.Cloak, castle.Steps, castle.Asleep, castle.Loiterer, castle.Hinted, castle.Shielded, "role"}
	for _, kind := range secrets {
		if !covered[kind] {
			t.Errorf("no %s was ever kept from the viewer", kind)
		}
	}
}

func TestNoPanelHasAVoteOrARoleBeforeItsCeremonyIsOver(t *testing.T) {
	checked := map[halls.Kind]int{}
	for seed := range engine.Seed(4) {
		game := castletest.Deal(seed)
		dice := seed.Dice("test", 0)
		seat := castle.Guests[seed].ID
		for game.Outcome() == nil {
			before := game.View(seat)
			game.Resolve(decide(game, dice))
			after := game.View(seat)
			for _, beat := range halls.Beats(before, after) {
				told := toldBy(beat, after)
				checked[beat.Kind]++
				if beat.Kind == halls.SlateTurned && votesIn(told) != votesIn(before) {
					t.Fatalf("seed %d: the votes are known while slates are being turned", seed)
				}
				if beat.Kind == halls.Pause && told.Figure(beat.Subject).Team != before.Figure(beat.Subject).Team {
					t.Fatalf("seed %d: the role of %s is known before it is told", seed, beat.Subject)
				}
				if beat.Kind == halls.Waiting && len(told.Record.Gone) != len(before.Record.Gone) {
					t.Fatalf("seed %d: the victim is known before the empty chair", seed)
				}
			}
		}
	}
	if checked[halls.SlateTurned] == 0 || checked[halls.Pause] == 0 || checked[halls.Waiting] == 0 {
		t.Errorf("the beats were %v", checked)
	}
}

// votesIn counts the ballots of the record, and the names in the notebook.
func votesIn(view *castle.View) [2]int {
	names := 0
	for _, cell := range cellsOf(view) {
		for _, entry := range cell {
			if entry.Kind == notebook.Votes {
				names += len(entry.Others)
			}
		}
	}
	return [2]int{len(view.Record.Ballots), names}
}
