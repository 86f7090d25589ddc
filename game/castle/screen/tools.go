package screen

import (
	"stiny/engine/castle"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens/match"
	"stiny/game/ui"
)

// showTools offers the notebook and the chronicle, over the row of the menu. A spectator has the notebook below, beside the roles.
func (s *matchScreen) showTools(u *ui.UI, r ui.Rect, view *castle.View) {
	m := s.match
	book := ui.Button{ID: "notebook", Label: locale.Text("notebook.title"), Tip: locale.Text("notebook.tip")}
	book.Shortcuts = []controls.Action{controls.Notebook}
	buttons := []ui.Button{book, votesTab.button()}
	switches := []ui.Button{{ID: "own_role", Label: locale.Text("role_card.button"), Shortcuts: []controls.Action{controls.Role}}}
	if view.Spectating() {
		roles := ui.Button{ID: "roles", Label: locale.Text("castle.roles"), Tip: locale.Text("castle.roles_tip")}
		roles.Shortcuts = []controls.Action{controls.Role}
		roles.Chosen = m.Playback.Side == ""
		buttons = []ui.Button{votesTab.button(), suspicionTab.button(), rumoursTab.button()}
		switches = []ui.Button{roles, book}
	}
	clicked := ui.Clicked(buttons, u.Toolbar(r.CutTop(match.BarRow), buttons...))
	if own := m.ShowMenuRow(u, r.CutBottom(match.BarRow), rulesDialog{s}, switches...); own != "" {
		clicked = own
	}
	switch clicked {
	case "":
	case "notebook":
		s.openNotebook(view)
	case "own_role":
		m.Dialogs.Open(roleCard{screen: s, view: view})
	case "roles":
		// The side of the faithful knows nobody's role.
		m.Playback.ToggleSide(castle.Faithful)
	default:
		m.Dialogs.Open(&chronicle{dialogs: m.Dialogs, viewport: m.Viewport, view: view, tab: chronicleTab(clicked)})
	}
}
