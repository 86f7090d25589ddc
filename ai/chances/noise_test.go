package chances

import (
	"math"
	"slices"
	"testing"

	"stiny/ai"
	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/tools/testenv"
)

// coin is a game that ends in its next turn, with a known chance. Each turn has a coin of its own, so common seeds are of no help.
type coin struct {
	engine.Game
	turn    int
	chance  float64
	seed    engine.Seed
	outcome *engine.Outcome
}

func (c *coin) Turn() int                { return c.turn }
func (c *coin) Outcome() *engine.Outcome { return c.outcome }
func (c *coin) Seats() []engine.Seat     { return []engine.Seat{{ID: "idle"}} }
func (c *coin) Actors() []engine.SeatID  { return nil }
func (c *coin) Events() []engine.Event   { return nil }

func (c *coin) Copy(seed engine.Seed) engine.Game {
	return &coin{turn: c.turn, chance: c.chance, seed: seed}
}

func (c *coin) Resolve(Decisions) []engine.Event {
	c.outcome = &engine.Outcome{Winner: castle.Traitors}
	if c.seed.Dice("coin", c.turn).Float64() < c.chance {
		c.outcome.Winner = castle.Faithful
	}
	return nil
}

// matchWith has these true chances. A playout takes half the work of a planner match, as it does in the real games.
func matchWith(seed engine.Seed, chances []float64) *Match {
	bots := ai.Descriptor{Game: castle.ID, Bots: []bot.Kind{{Name: bot.Planner, New: bot.RandomKind.New}}}
	m := &Match{Turns: make([]Turn, len(chances)-1), Workers: 1, stride: 1, measuredFor: DefaultBudget}
	for played, chance := range chances {
		m.last = &Position{game: &coin{turn: played + 1, chance: chance}, seed: seed, bots: bots, team: castle.Faithful}
		m.kept = append(m.kept, m.last)
		m.telling = append(m.telling, played)
	}
	m.plannerMatch = 2 * m.last.workOfTurn()
	return m
}

func TestNoiseIsSeldomTakenForATurningPoint(t *testing.T) {
	const matches = 100
	for _, chance := range []float64{0.5, 0.85} {
		misled := 0
		for seed := range engine.Seed(matches) {
			analysis := testenv.Must(matchWith(seed, slices.Repeat([]float64{chance}, 22)).Analyse(t.Context()))
			misled += min(len(analysis.TurningPoints), 1)
		}
		t.Logf("at %v, %d of %d", chance, misled, matches)
		if misled > matches/20 {
			t.Errorf("%d of %d matches that stood at %v throughout have a turning point", misled, matches, chance)
		}
	}
}

func TestASwingOfFortyPointsIsFoundAndItsIntervalHoldsTheTruth(t *testing.T) {
	const matches = 50
	course := slices.Concat(slices.Repeat([]float64{0.7}, 9), slices.Repeat([]float64{0.3}, 13))
	found, covered := 0, 0
	for seed := range engine.Seed(matches) {
		analysis := testenv.Must(matchWith(seed, course).Analyse(t.Context()))
		for _, point := range analysis.TurningPoints {
			if point.First != 9 || point.Last != 9 || analysis.Teams[point.Gainer()] != castle.Traitors {
				continue
			}
			found++
			if point.Change.Low <= -0.4 && -0.4 <= point.Change.High && point.Before == analysis.At(8) && point.After == analysis.At(9) {
				covered++
			}
		}
	}
	t.Logf("found %d, covered %d of %d", found, covered, matches)
	if found < matches*9/10 || covered < found*95/100 {
		t.Errorf("it was found in %d of %d matches, and %d intervals hold it", found, matches, covered)
	}
}

func TestALongMatchIsSampledMostFinelyWhereItTurns(t *testing.T) {
	course := slices.Concat(slices.Repeat([]float64{0.9}, 2777), slices.Repeat([]float64{0.1}, 1224))
	analysis := testenv.Must(matchWith(1, course).Analyse(t.Context()))
	playouts := 0
	for _, point := range analysis.Points {
		playouts += point.Playouts
	}
	if len(analysis.TurningPoints) != 1 || analysis.TurningPoints[0].First != 2777 || analysis.TurningPoints[0].Last != 2777 {
		t.Errorf("the turning points are %+v", analysis.TurningPoints)
	}
	if most := 2 * analysisShare * DefaultBudget; float64(playouts) > most {
		t.Errorf("it took %d playouts, and may take %v", playouts, most)
	}
}

func TestPlayoutsThatEndAlikeNarrowAnInterval(t *testing.T) {
	position := matchWith(1, []float64{0.5}).last
	wins := slices.Repeat([]float64{1, 0, 0, 1}, 25)
	others := slices.Repeat([]float64{1, 1, 0, 0}, 25)
	base := &sample{from: position, wins: wins}
	alike := contrast{from: base, to: &sample{from: position, wins: wins}}.standardError()
	unrelated := contrast{from: base, to: &sample{from: position, wins: others}}.standardError()
	if math.Abs(alike-0.01) > 0.001 || math.Abs(unrelated-math.Sqrt(0.005)) > 0.001 {
		t.Errorf("the errors are %v and %v", alike, unrelated)
	}
}
