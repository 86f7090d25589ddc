package screen

import (
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// rulesDialog is the rules in force, on one screen.
type rulesDialog struct {
	screen *matchScreen
}

func (d rulesDialog) Show(u *ui.UI) {
	if d.screen.rules.Statements {
		d.showStandard(u)
	} else {
		d.showClassic(u)
	}
}

// showSheet draws the frame, and returns its two columns.
func (d rulesDialog) showSheet(u *ui.UI, width, height float32) (left, right ui.Rect) {
	title := locale.Text("hud.rules") + ": " + locale.Text("game.castle")
	return d.screen.match.Dialogs.Sheet(u, title, width, height).Columns()
}

func (d rulesDialog) showStandard(u *ui.UI) {
	rules := d.screen.rules
	left, right := d.showSheet(u, 990, 610)
	screens.ShowTopic(u, &left, "card.roles", locale.Args{Count: rules.Traitors})
	odds := locale.Args{Count: rules.WrongCloakPercent, Turn: rules.WrongStepsPercent, Last: rules.WrongSleeperPercent}
	screens.ShowTopic(u, &left, "rulebook.traces", odds)
	screens.ShowTopic(u, &left, "rulebook.talk", locale.Args{})
	screens.ShowTopic(u, &left, "rulebook.mission", locale.Args{Count: rules.Keyholders, Last: rules.Gold, Turn: rules.BadLuckPercent})
	screens.ShowTopic(u, &left, "rulebook.watch", d.screen.watchOdds())
	screens.ShowTopic(u, &right, "rulebook.clash", locale.Args{})
	screens.ShowTopic(u, &right, "rulebook.table", locale.Args{Count: rules.Accused})
	screens.ShowTopic(u, &right, "rulebook.night", locale.Args{})
	screens.ShowTopic(u, &right, "rulebook.fire", locale.Args{Count: rules.Days})
	screens.ShowTopic(u, &right, "card.hearsay", locale.Args{})
	screens.ShowTopic(u, &right, "rulebook.keys", locale.Args{})
}

func (d rulesDialog) showClassic(u *ui.UI) {
	rules := d.screen.rules
	left, right := d.showSheet(u, 940, 470)
	screens.ShowTopic(u, &left, "card.roles", locale.Args{Count: rules.Traitors})
	screens.ShowTopic(u, &left, "card.free_time", locale.Args{})
	screens.ShowTopic(u, &left, "card.mission", locale.Args{Count: rules.Gold, Last: rules.Attempts})
	screens.ShowTopic(u, &left, "card.table", locale.Args{})
	screens.ShowTopic(u, &right, "card.night", locale.Args{})
	screens.ShowTopic(u, &right, "card.fire", locale.Args{Count: rules.Days})
	screens.ShowTopic(u, &right, "card.hearsay", locale.Args{})
	screens.ShowTopic(u, &right, "rulebook.keys", locale.Args{})
}
