package screen

import (
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// rulesDialog is the rules on one screen.
type rulesDialog struct {
	screen *matchScreen
}

func (d rulesDialog) Show(u *ui.UI) {
	rules := d.screen.rules
	left, right := d.screen.match.RulesSheet(u, locale.Name("rules", rules.Name))

	screens.ShowTopic(u, &left, "card.shadows", locale.Args{Count: rules.SealsToWin, Last: rules.Seals})
	detectives := locale.ID("card.detectives")
	if rules.CatchesToWin > 0 {
		detectives = locale.ID("card.detectives_night")
	}
	screens.ShowTopic(u, &left, detectives, locale.Args{Count: rules.CatchesToWin, Turn: rules.Turns})
	screens.ShowTopic(u, &left, "card.turn", locale.Args{Count: rules.Walk.Metres()})
	screens.ShowTopic(u, &left, "card.arrest", locale.Args{Count: rules.ArrestReach.Metres(), Turn: rules.CustodyTurns})
	screens.ShowTopic(u, &left, "card.sight", locale.Args{Count: rules.Sight.Metres(), Turn: rules.ClueEvery})

	if rules.HiddenSeals {
		screens.ShowTopic(u, &right, "card.caches", locale.Args{Count: rules.Caches, Turn: rules.WatchTurns})
		screens.ShowTopic(u, &right, "card.noise", locale.Args{Count: rules.Earshot.Metres(), Turn: rules.LingerTurns})
		screens.ShowTopic(u, &right, "card.theft", locale.Args{Count: rules.Burden.Metres()})
	}
	tricks := locale.ID("card.tricks")
	if rules.Diversions {
		tricks = locale.ID("card.tricks_night")
	}
	screens.ShowTopic(u, &right, tricks, locale.Args{Turn: rules.ClosureTurns})
	screens.ShowTopic(u, &right, "card.tokens", locale.Args{})
}
