package window

import (
	"stiny/engine/castle"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/ui"
)

type credits struct{}

func (credits) show(a *app) {
	r := a.sheet(locale.Text("menu.credits"), 640, 420)
	for _, topic := range []locale.ID{"credits.game", "credits.map", "credits.people", "credits.materials", "credits.code"} {
		showTopic(a.ui, &r, topic, locale.Args{})
	}
}

func showTopic(u *ui.UI, r *ui.Rect, topic locale.ID, args locale.Args) {
	u.Text(r.CutTop(22), locale.Text(topic+"_title"), ui.Strong.In(ui.Accent))
	u.Paragraph(r, locale.Fill(topic, args), ui.Body)
	r.CutTop(ui.Margin)
}

// ruleCard is the rules on one screen.
type ruleCard struct{ rules shadows.Rules }

func (c ruleCard) show(a *app) {
	u, rules := a.ui, c.rules
	r := a.sheet(locale.Text("hud.rules")+": "+locale.Text(locale.Of("rules", rules.Name)), 940, 470)
	left := r.CutLeft(r.W/2 - 14)
	r.CutLeft(28)
	showTopic(u, &left, "card.shadows", locale.Args{Count: rules.SealsToWin, Last: rules.Seals})
	showTopic(u, &left, map[bool]locale.ID{true: "card.detectives_night", false: "card.detectives"}[rules.CatchesToWin > 0], locale.Args{Count: rules.CatchesToWin, Turn: rules.Turns})
	showTopic(u, &left, "card.turn", locale.Args{Count: rules.Walk.Metres()})
	showTopic(u, &left, "card.arrest", locale.Args{Count: rules.ArrestReach.Metres(), Turn: rules.CustodyTurns})
	showTopic(u, &left, "card.sight", locale.Args{Count: rules.Sight.Metres(), Turn: rules.ClueEvery})
	if rules.HiddenSeals {
		showTopic(u, &r, "card.caches", locale.Args{Count: rules.Caches, Turn: rules.WatchTurns})
		showTopic(u, &r, "card.noise", locale.Args{Count: rules.Earshot.Metres(), Turn: rules.LingerTurns})
		showTopic(u, &r, "card.theft", locale.Args{Count: rules.Burden.Metres()})
	}
	showTopic(u, &r, map[bool]locale.ID{true: "card.tricks_night", false: "card.tricks"}[rules.Diversions], locale.Args{Turn: rules.ClosureTurns})
	showTopic(u, &r, "card.tokens", locale.Args{})
}

// castleCard is the castle's rules on one screen.
type castleCard struct{ rules castle.Rules }

func (c castleCard) show(a *app) {
	r := a.sheet(locale.Text("hud.rules")+": "+locale.Text("game.castle"), 940, 470)
	left := r.CutLeft(r.W/2 - 14)
	r.CutLeft(28)
	showTopic(a.ui, &left, "card.roles", locale.Args{Count: c.rules.Traitors})
	showTopic(a.ui, &left, "card.free_time", locale.Args{})
	showTopic(a.ui, &left, "card.mission", locale.Args{Count: c.rules.Gold, Last: c.rules.Attempts})
	showTopic(a.ui, &left, "card.table", locale.Args{})
	showTopic(a.ui, &r, "card.night", locale.Args{})
	showTopic(a.ui, &r, "card.fire", locale.Args{Count: c.rules.Days})
	showTopic(a.ui, &r, "card.hearsay", locale.Args{})
}
