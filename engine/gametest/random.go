package gametest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"stiny/engine"
)

// thoroughMatches is how many of the random matches also get the checks that are slow.
const thoroughMatches = 20

// Coverage is what some random matches came to, so that a test can require that they reached every rule.
type Coverage struct {
	Outcomes map[engine.Outcome]int
	Kinds    map[engine.Kind]int
}

// PlayRandomMatches plays a match for each seed below a count, under the game's referee and the checks that hold for any game.
func (s Suite[Game]) PlayRandomMatches(t *testing.T, count int) Coverage {
	t.Helper()
	for _, seat := range s.Descriptor.Cast(false) {
		if s.Descriptor.SecretTeams != (seat.Team == "") {
			t.Errorf("the cast must name teams unless they are secret, and it has %+v", seat)
		}
	}
	coverage := Coverage{Outcomes: map[engine.Outcome]int{}, Kinds: map[engine.Kind]int{}}
	for seed := range engine.Seed(count) {
		m := randomMatch[Game]{Suite: s, seed: seed, game: s.dealRandom(t, seed), thorough: seed < thoroughMatches}
		if m.thorough {
			m.repeat = s.dealRandom(t, seed)
		}
		if err := m.play(); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		coverage.Outcomes[*m.game.Outcome()]++
		for _, event := range m.game.Events() {
			coverage.Kinds[event.Fact.Kind()]++
		}
	}
	return coverage
}

// randomMatch is one match under test.
type randomMatch[Game engine.Game] struct {
	Suite[Game]
	seed     engine.Seed
	game     Game
	thorough bool
	// repeat, in a thorough match, is dealt alike and given the same decisions, but is never observed or asked to judge.
	repeat Game
}

func (m *randomMatch[Game]) play() error {
	dice := diceFor(m.seed)
	for m.game.Outcome() == nil {
		turn := m.game.Turn()
		if turn > mostTurns {
			return errors.New("the match does not end")
		}
		if err := m.playTurn(dice); err != nil {
			return fmt.Errorf("turn %d: %w", turn, err)
		}
	}
	history := engine.HistoryOf(m.Setup(m.seed), m.game)
	if err := checkEnd(m.Descriptor, m.game, history); err != nil {
		return err
	}
	if m.thorough {
		return checkStoredHistory(m.Descriptor, history, dice)
	}
	return nil
}

func (m *randomMatch[Game]) playTurn(dice engine.Dice) error {
	turn := m.game.Turn()
	actors := m.game.Actors()
	if len(actors) == 0 {
		return errors.New("nobody acts, though the match is not over")
	}
	if !m.thorough {
		one := dice.IntN(len(actors))
		actors = actors[one : one+1]
	}
	decisions := m.Decide(m.game, dice)
	for _, seat := range actors {
		if err := checkRulings(m.game, seat, decisions[seat]); err != nil {
			return fmt.Errorf("%s: %w", seat, err)
		}
	}
	if m.thorough && snapshotOf(m.game) != snapshotOf(m.repeat) {
		return errors.New("observing or judging changed the state, or an equal seed dealt another")
	}
	if err := m.resolve(decisions); err != nil {
		return err
	}
	if m.game.Turn() != turn+1 {
		return fmt.Errorf("the next turn is %d", m.game.Turn())
	}
	if m.thorough {
		return m.checkRepeat(decisions)
	}
	return nil
}

func (m *randomMatch[Game]) resolve(decisions Decisions) error {
	if m.Referee != nil {
		return m.Referee(m.game, decisions)
	}
	m.game.Resolve(decisions)
	return nil
}

// checkRepeat plays the turn in the second match, and requires that it goes the same way.
func (m *randomMatch[Game]) checkRepeat(decisions Decisions) error {
	before := len(m.repeat.Events())
	returned := m.repeat.Resolve(decisions)
	logged := m.game.Events()[before:]
	sameEvent := func(a, b engine.Event) bool { return reflect.DeepEqual(a, b) }
	if !slices.EqualFunc(returned, logged, sameEvent) {
		return fmt.Errorf("equal decisions logged %+v in one match, and returned %+v in another", logged, returned)
	}
	if snapshotOf(m.game) != snapshotOf(m.repeat) {
		return errors.New("equal decisions led to different states")
	}
	return nil
}

// checkRulings requires that each legal action is accepted as it stands, and that a seat can foresee the ruling on a decision.
func checkRulings(game engine.Game, seat engine.SeatID, decision engine.Decision) error {
	observation := game.Observe(seat)
	for _, action := range observation.Legal {
		ruling := game.Judge(seat, engine.Decision{Action: action})
		if ruling != (engine.Ruling{Action: action}) {
			return fmt.Errorf("the legal action %+v got %+v", action, ruling)
		}
	}
	ruling := game.Judge(seat, decision)
	foreseen := observation.Situation.Judge(decision)
	if ruling != foreseen {
		return fmt.Errorf("%+v got %+v from the game, but %+v from the situation", decision.Action, ruling, foreseen)
	}
	if ruling.Refusal != "" && ruling != engine.Refuse(ruling.Refusal) {
		return fmt.Errorf("the refused action %+v became %+v, and not a wait", decision.Action, ruling.Action)
	}
	return nil
}

// checkEnd checks a match that is over.
func checkEnd(descriptor engine.Descriptor, game engine.Game, history engine.History) error {
	outcome := *game.Outcome()
	if !slices.Contains(descriptor.Teams[:], outcome.Winner) {
		return fmt.Errorf("the winner %q is none of the descriptor's teams", outcome.Winner)
	}
	if announced := history.Outcome(); announced == nil || *announced != outcome {
		return fmt.Errorf("the outcome is %+v, but the events say %+v", outcome, announced)
	}
	if actors := game.Actors(); len(actors) > 0 {
		return fmt.Errorf("%v still act after the end", actors)
	}
	return nil
}
