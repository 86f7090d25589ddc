package chances_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"stiny/ai/chances"
	"stiny/ai/chances/chancestest"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/games"
	"stiny/engine/shadows"
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

func pursuit(rules shadows.Rules, seed engine.Seed) engine.Setup {
	return engine.Setup{Rules: rules, District: testboards.Practice(), Seed: seed}
}

// change may replace a planner's action.
type change func(engine.Observation, engine.Action) engine.Action

type changedPlayer struct {
	engine.Player
	change change
}

func (p changedPlayer) Decide(ctx context.Context, observation engine.Observation) (engine.Answer, error) {
	answer, err := p.Player.Decide(ctx, observation)
	answer.Decision.Action = p.change(observation, answer.Decision.Action)
	return answer, err
}

// playedTurns is a match between planners. The change may be nil.
func playedTurns(t testing.TB, setup engine.Setup, change change) []chances.Turn {
	t.Helper()
	players := testenv.Must(chancestest.Planners(setup))
	for seat, player := range players {
		if change != nil {
			players[seat] = changedPlayer{player, change}
		}
	}
	turns, _, err := chancestest.Play(setup, players, nil)
	if err != nil {
		t.Fatal(err)
	}
	return turns
}

func matchOf(setup engine.Setup, turns []chances.Turn, budget int) *chances.Match {
	m := testenv.Must(chances.NewMatch(setup, turns))
	m.Budget = budget
	return m
}

func TestAnAnalysisIsTheSameOnAnyNumberOfCoresAndEndsWithTheWinner(t *testing.T) {
	for _, setup := range []engine.Setup{pursuit(shadows.Classic(), 2), {Rules: castle.Classic(), Seed: 2}} {
		turns := playedTurns(t, setup, nil)
		alone, crowded := matchOf(setup, turns, 40), matchOf(setup, turns, 40)
		alone.Workers, crowded.Workers = 1, 7
		var shares []float64
		alone.Progress = func(share float64) { shares = append(shares, share) }
		analysis := testenv.Must(alone.Analyse(t.Context()))
		if other := testenv.Must(crowded.Analyse(t.Context())); !reflect.DeepEqual(analysis, other) {
			t.Errorf("one goroutine found %+v, and seven %+v", analysis, other)
		}
		if len(shares) == 0 || !slices.IsSorted(shares) || shares[0] <= 0 || slices.Max(shares) > 1 {
			t.Errorf("the progress went %v", shares)
		}
		first, last := analysis.Points[0], analysis.Points[len(analysis.Points)-1]
		if first.Turn != 0 || last.Turn != len(turns) || last.Playouts != 0 || last.Chance != 0 && last.Chance != 1 {
			t.Errorf("a match of %d turns has the points %+v", len(turns), analysis.Points)
		}
	}
}

// With the match's own dice or the bots' own seeds, playouts would only repeat how it ended.
func TestPlayoutsFromTheDealEndBothWaysAndKnowNothingOfLaterTurns(t *testing.T) {
	setup := pursuit(shadows.Night(), 4)
	var point chances.Point
	_, _, err := chancestest.Play(setup, testenv.Must(chancestest.Planners(setup)), func(game engine.Game) {
		if game.Turn() == 1 {
			point = testenv.Must(testenv.Must(chances.PositionOf(setup, game)).Point(t.Context(), 0))
		}
	})
	if err != nil || point.Chance < 0.1 || point.Chance > 0.9 {
		t.Errorf("the deal has %+v (%v)", point, err)
	}
	unplayed := testenv.Must(matchOf(setup, nil, 0).Analyse(t.Context()))
	if !reflect.DeepEqual(unplayed.Points, []chances.Point{point}) {
		t.Errorf("the analysis of the deal alone has %+v, and the match had %+v", unplayed.Points, point)
	}
}

// lastChance is a match in whose last turn a Shadow can deliver the seal that wins it. It returns that Shadow.
func lastChance(t *testing.T) (engine.Setup, []chances.Turn, engine.SeatID) {
	t.Helper()
	for seed := range engine.Seed(20) {
		rules := shadows.Night()
		turns := playedTurns(t, pursuit(rules, seed), nil)
		for seat, decision := range turns[len(turns)-1].Decisions {
			if decision.Action.Type != shadows.Deliver {
				continue
			}
			rules.Turns = len(turns)
			return pursuit(rules, seed), turns, seat
		}
	}
	t.Fatal("no match ends with a delivery")
	return engine.Setup{}, nil, ""
}

func TestAComparisonGivesTheChancesOfTheSeatsOwnTeam(t *testing.T) {
	setup, turns, seat := lastChance(t)
	last := len(turns)
	m := matchOf(setup, turns, 40)
	nonsense := engine.Decision{Action: engine.Action{Type: "fly"}}
	c := testenv.Must(m.Compare(t.Context(), last, seat, []engine.Decision{nonsense, turns[last-1].Decisions[seat]}))
	refused, same := c.Alternatives[0], c.Alternatives[1]
	if c.Team != shadows.Shadows || c.Recorded.Chance != 1 || refused.Chance != 0 || refused.Action.Type != engine.Wait {
		t.Errorf("got %+v", c)
	}
	if refused.Change.High != -1 || same != c.Recorded || same.Change.Clear() {
		t.Errorf("waiting changes %+v, and the same decision %+v", refused.Change, same.Change)
	}
	for turn, who := range map[int]engine.SeatID{0: seat, last + 1: seat, 1: "nobody"} {
		if _, err := m.Compare(t.Context(), turn, who, nil); err == nil {
			t.Errorf("turn %d of %s was compared", turn, who)
		}
	}
}

func TestAWinningMoveIsTheBestAndMissingItTheWorst(t *testing.T) {
	setup, turns, seat := lastChance(t)
	last := len(turns)
	turns[last-1].Attended = []engine.SeatID{seat}
	review := func() chances.Review {
		m := matchOf(setup, turns, 100)
		ends := chances.Analysis{Points: []chances.Point{{Turn: 0}, {Turn: last}}}
		return testenv.Must(m.Review(t.Context(), ends, chances.Attended))
	}
	won := review()
	best := won.Best
	if won.Worst != nil || best == nil || best.Turn != last || best.Action.Type != shadows.Deliver || best.Gain.Low < 0.5 {
		t.Errorf("the best move is %+v, and the worst %+v", won.Best, won.Worst)
	}

	turns[last-1].Decisions[seat] = engine.Decision{Unusable: engine.Unreadable}
	lost := review()
	worst := lost.Worst
	if lost.Best != nil || worst == nil || worst.Instead.Type != shadows.Deliver || worst.Gain.High > -0.5 {
		t.Errorf("the best move is %+v, and the worst %+v", lost.Best, lost.Worst)
	}
}

func TestRulesThatPlannersDoNotFinishAreRefused(t *testing.T) {
	rules := shadows.Classic()
	rules.Turns = 4000
	rules.Walk = 1
	_, err := matchOf(pursuit(rules, 1), nil, 10).Analyse(t.Context())
	if err == nil || !strings.Contains(err.Error(), "300 turns") {
		t.Errorf("got %v", err)
	}
}

func TestAnAnalysisStopsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	_, err := matchOf(pursuit(shadows.Night(), 1), nil, 0).Analyse(ctx)
	if _, interrupted := errors.AsType[*engine.Pause](err); !interrupted {
		t.Errorf("got %v", err)
	}
}

func TestOnlyACertaintyIsShownAsOneAndADifferenceIsThatOfTheFiguresShown(t *testing.T) {
	for wins := range 259 {
		chance := float64(wins) / 258
		percent := chances.Percent(chance)
		if (percent == 0) != (wins == 0) || percent+chances.Percent(1-chance) != 100 {
			t.Errorf("%v is shown as %d", chance, percent)
		}
		for _, start := range []float64{0, 1.0 / 258, 0.625, 1} {
			step := chance - start
			got, low, high := chances.Difference{Estimate: step, Low: step, High: step}.InPoints(chance)
			if got != percent-chances.Percent(start) || low > got || high < got {
				t.Errorf("from %v to %v is %d (%d to %d)", start, chance, got, low, high)
			}
		}
	}
}

func TestAPositionThatIsSettledBeforeItsEndHasNoDoubt(t *testing.T) {
	rules := shadows.Night()
	rules.Turns = 1
	setup := pursuit(rules, 1)
	point := testenv.Must(testenv.Must(chances.PositionOf(setup, testenv.Must(games.Deal(setup)))).Point(t.Context(), 1))
	if point.Chance != 1 {
		t.Errorf("with one turn left and no seal stolen, the detectives have %v", point.Chance)
	}
}

func TestALeisurelyPointIsTheSame(t *testing.T) {
	rules := shadows.Night()
	rules.Turns = 2
	setup := pursuit(rules, 1)
	position := testenv.Must(chances.PositionOf(setup, testenv.Must(games.Deal(setup))))
	want := testenv.Must(position.Point(t.Context(), 1))
	if got := testenv.Must(position.LeisurelyPoint(t.Context())); got != want {
		t.Errorf("it is %+v, not %+v", got, want)
	}
}
