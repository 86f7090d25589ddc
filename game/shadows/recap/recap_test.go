package recap

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/engine/street"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
)

func playAtRandom(d *district.District, seed engine.Seed) (Match, *shadows.Game) {
	game := shadowstest.DealEither(d, seed)
	dice := seed.Dice("test", 0)
	m := Match{District: d, Rules: game.Rules, Views: []*shadows.View{game.View(engine.Spectator)}}
	for game.Outcome() == nil {
		game.Resolve(shadowstest.RandomDecisions(game, dice))
		m.Views = append(m.Views, game.View(engine.Spectator))
	}
	return m, game
}

func countOf(tallies []Tally, deed Deed) int {
	for _, tally := range tallies {
		if tally.Deed == deed {
			return tally.Count
		}
	}
	return 0
}

func TestContributionsAgreeWithTheEnginesCountsAndAllHasWords(t *testing.T) {
	defer locale.Use(engine.English)
	missing := regexp.MustCompile(`^$|[a-z]\.[a-z]|<no value>`)
	d := shadowstest.Grid()
	for seed := range engine.Seed(40) {
		locale.Use(locale.Languages[seed%2])
		m, game := playAtRandom(d, seed)
		events := m.Events()
		texts := []string{m.Why(events)}
		for _, event := range events {
			texts = append(texts, m.Tell(event), m.Where(event))
		}
		catches := 0
		for _, seat := range game.Seats() {
			tallies := m.Contribution(seat.ID, events)
			catches += countOf(tallies, Catches)
			measures := shadowstest.Measures(game).Of(seat.ID)
			got := []int{countOf(tallies, Arrests) + countOf(tallies, Deliveries), countOf(tallies, Passes), countOf(tallies, Climbs)}
			var want []int
			for _, measure := range []engine.Measure{engine.Goals, shadows.Used(shadows.Pass), shadows.Used(shadows.Climb)} {
				want = append(want, int(measures[measure].Count))
			}
			if !slices.Equal(got, want) {
				t.Errorf("seed %d: %s has %v, and the engine counted %v", seed, seat.ID, got, want)
			}
			for _, tally := range tallies {
				texts = append(texts, tally.Name())
			}
			if call, found := m.ClosestCall([]engine.SeatID{seat.ID}); found {
				texts = append(texts, m.TellCloseCall(call, seat.ID), m.TellCloseCall(call, ""))
			}
		}
		hasClosure := slices.ContainsFunc(events, func(event Event) bool { return event.Kind == moments.Closure })
		if game.State.Closure != nil && !hasClosure {
			t.Errorf("seed %d: the closure is no turning point", seed)
		}
		if catches != game.State.Catches {
			t.Errorf("seed %d: %d catches were counted of %d", seed, catches, game.State.Catches)
		}
		if i := slices.IndexFunc(texts, missing.MatchString); i >= 0 {
			t.Errorf("seed %d has the text %q", seed, texts[i])
		}
	}
}

// staged is a match of some turns in which the detectives stand far from the Shadows.
func staged(turns int) Match {
	m := Match{District: shadowstest.Grid(), Rules: shadows.Night()}
	for turn := range turns + 1 {
		view := &shadows.View{Standpoint: engine.Standpoint{Played: turn}}
		for i, seat := range shadows.Cast(false) {
			view.Figures = append(view.Figures, shadows.Figure{Seat: seat})
			standAt(&view.Figures[i], district.Length(i/district.TeamSize*500))
		}
		m.Views = append(m.Views, view)
	}
	return m
}

func standAt(figure *shadows.Figure, east district.Length) {
	spot := &street.Spot{}
	spot.Point = shadowstest.Spot(east, 0)
	for tick := range figure.Track {
		figure.Track[tick] = spot
	}
}

func TestTheClosestCallIsThePlayersOwnAndOneThatTheShadowSurvived(t *testing.T) {
	m := staged(5)
	standAt(m.Views[1].Figure("viktor"), 488)
	m.Views[1].Figure("ela").Hidden = true
	standAt(m.Views[2].Figure("hugo"), 5)
	standAt(m.Views[4].Figure("ela"), 8)
	m.Views[5].Figure("ela").Custody = &shadows.Custody{}

	call, _ := m.ClosestCall([]engine.SeatID{"ela"})
	want := "Turn 1, near " + m.placeNear(call.Point) + ": Viktor passed 12 m from your hideout. The detectives never knew."
	if got := m.TellCloseCall(call, "ela"); got != want {
		t.Errorf("got %q", got)
	}
}

func TestMetresAreCarriedByWhoeverHasTheSealAfterAPass(t *testing.T) {
	m := staged(1)
	m.Views[0].Figure("ela").Carrying = true
	m.Views[1].Memories = []engine.Memory{
		{Turn: 1, Fact: shadows.SealPassed{From: "ela", To: "hugo"}},
		{Turn: 1, Fact: shadows.Moved{Who: "ela", Length: 130 * district.Metre}},
		{Turn: 1, Fact: shadows.Moved{Who: "hugo", Length: 100 * district.Metre}},
	}
	for seat, want := range map[engine.SeatID]int{"ela": 0, "hugo": 100} {
		if got := countOf(m.Contribution(seat, m.Events()), Carried); got != want {
			t.Errorf("%s carried it %d m", seat, got)
		}
	}
}

func TestAnArrestIsAFindOnlyIfTheShadowStayedHidden(t *testing.T) {
	for walkedOn, want := range map[bool]moment.Kind{false: moments.Find, true: moments.Arrest} {
		m := staged(1)
		m.Views[0].Figure("ela").Hidden = true
		m.Views[1].Memories = []engine.Memory{{Turn: 1, Fact: shadows.Arrested{Shadow: "ela", Detective: "ada", Tick: 9}}}
		if walkedOn {
			m.Views[1].Figure("ela").Track[9] = &street.Spot{}
		}
		if got := m.Events()[0].Kind; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAFarMissIsNotToldBesideAnArrest(t *testing.T) {
	m := staged(4)
	seats := []engine.SeatID{"ada"}
	if _, found := m.ClosestCall(seats); !found {
		t.Error("a match with no arrest has no closest call")
	}
	m.Views[4].Memories = []engine.Memory{{Turn: 4, Fact: shadows.Arrested{Shadow: "ela", Detective: "ada"}}}
	if call, found := m.ClosestCall(seats); found {
		t.Errorf("got %+v", call)
	}
}

func TestAnEscapeFromWithinReachIsExplained(t *testing.T) {
	for want, arrange := range map[string]func(*shadows.View){
		"only a search": func(view *shadows.View) { view.Figure("ela").Hidden = true },
		"A wall":        func(*shadows.View) {},
		"A diversion": func(view *shadows.View) {
			view.Memories = []engine.Memory{{Turn: 1, Fact: shadows.Diverted{Shadow: "ela", Detective: "ada"}}}
		},
	} {
		m := staged(1)
		m.Views[1].Figure("ela").Track[5] = m.Views[1].Figure("ada").Track[5]
		arrange(m.Views[1])
		call, _ := m.ClosestCall([]engine.SeatID{"ada"})
		if got := m.TellCloseCall(call, "ada"); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}
