package guests

import (
	"fmt"
	"slices"
	"strings"

	"stiny/ai/games"
	"stiny/engine"
	"stiny/engine/czech"
	"stiny/engine/fault"
	"stiny/game/locale"
)

// checkNames refuses a name that a move could not tell from a word of the game. The rules themselves allow it,
// so that a stored run with such a guest still opens.
func checkNames(rules engine.PeopledRules) error {
	players, err := games.Find(rules.Game())
	if err != nil {
		return err
	}
	keywords := slices.Clone(players.Keywords)
	for _, keyword := range players.Keywords {
		keywords = append(keywords, locale.InEveryLanguage(locale.Of("room", keyword))...)
	}
	for _, persona := range rules.Personas() {
		name := czech.PlainWords(persona.Name)
		isName := func(keyword string) bool { return slices.Equal(czech.PlainWords(keyword), name) }
		if slices.ContainsFunc(keywords, isName) {
			const taken = "the name of %s is %q, which is also a word of the game; choose another, or add a second word to it"
			return fault.New(taken, persona.Seat, persona.Name)
		}
	}
	return nil
}

// SeatCalled finds the seat of a run that a user means by an id or a name, however it is typed.
func SeatCalled(name string, seats []engine.Seat) (engine.SeatID, error) {
	if id, found := engine.SeatNamed(seats, Tidy(name)); found {
		return id, nil
	}
	var ids []string
	for _, seat := range seats {
		ids = append(ids, string(seat.ID))
	}
	return "", fmt.Errorf("the run has no character %q; choose from %s", name, strings.Join(ids, ", "))
}
