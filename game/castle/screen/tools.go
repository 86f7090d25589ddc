package screen

import (
	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/ui"
)

// showTools offers the chronicle, over the row of the menu.
func (s *matchScreen) showTools(u *ui.UI, r ui.Rect, view *castle.View) {
	m := s.match
	button := func(tab chronicleTab, key ui.Key) ui.Button {
		secret := tab != votesTab && !view.Spectating()
		return ui.Button{ID: ui.ID(tab), Label: locale.Name("chronicle", tab), Disabled: secret, Keys: []ui.Key{key}}
	}
	buttons := []ui.Button{button(votesTab, ebiten.KeyU), button(suspicionTab, ebiten.KeyI), button(rumoursTab, ebiten.KeyO)}
	if i := u.Toolbar(r.CutTop(match.BarRow), buttons...); i >= 0 {
		m.Dialogs.Open(&chronicle{dialogs: m.Dialogs, viewport: m.Viewport, view: view, tab: chronicleTab(buttons[i].ID)})
	}
	roles := ui.Button{
		ID:       "roles",
		Label:    locale.Text("castle.roles"),
		Tip:      locale.Text("castle.roles_tip"),
		Chosen:   view.Spectating() && m.Playback.Side == "",
		Disabled: !view.Spectating(),
		Keys:     []ui.Key{ebiten.KeyP},
	}
	if m.ShowMenuRow(u, r.CutBottom(match.BarRow), rulesDialog{s}, roles) {
		// The side of the faithful knows nobody's role.
		m.Playback.ToggleSide(castle.Faithful)
	}
}

// rulesDialog is the rules on one screen.
type rulesDialog struct {
	screen *matchScreen
}

func (d rulesDialog) Show(u *ui.UI) {
	rules := d.screen.rules
	left, right := d.screen.match.RulesSheet(u, locale.Text("game.castle"))
	screens.ShowTopic(u, &left, "card.roles", locale.Args{Count: rules.Traitors})
	screens.ShowTopic(u, &left, "card.free_time", locale.Args{})
	screens.ShowTopic(u, &left, "card.mission", locale.Args{Count: rules.Gold, Last: rules.Attempts})
	screens.ShowTopic(u, &left, "card.table", locale.Args{})
	screens.ShowTopic(u, &right, "card.night", locale.Args{})
	screens.ShowTopic(u, &right, "card.fire", locale.Args{Count: rules.Days})
	screens.ShowTopic(u, &right, "card.hearsay", locale.Args{})
}
