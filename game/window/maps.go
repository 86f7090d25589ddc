package window

import (
	"slices"

	"stiny/engine/games"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/menu"
	"stiny/game/screens/setup"
)

// reopenLastMap goes back to the map that was chosen last time. If that has been removed since, the default stays.
func (n *Navigator) reopenLastMap() {
	match := &n.settings.Match
	name := n.settings.Window.Map
	if name == match.District.Name || !slices.Contains(match.Home.Maps(), name) {
		return
	}
	d, err := match.Home.MapContext(n.jobs.Context(), name, nil)
	if err != nil {
		args := locale.Args{Text: name, Place: screens.MapTitle(match.District)}
		n.toasts.Complain(locale.Error(locale.Fill("maps.last_damaged", args)))
		return
	}
	match.District = d
}

// OpenPlaceForm asks for a real place to play in.
func (n *Navigator) OpenPlaceForm() { n.districts.OpenPlaceForm() }

// mapInstalled has the menu show a map that has just been chosen, under no dialog but the set-up. A match goes on.
func (n *Navigator) mapInstalled() {
	n.download.Refresh()
	if n.inMatch() {
		return
	}
	if !n.settings.Match.Game().OnMap {
		// The set-up of a game with no map may be open.
		n.dialogs.CloseAll()
		n.settings.ChooseGame(games.Default().ID)
	}
	for n.dialogs.AnyOpen() && !n.setupIsOnTop() {
		n.dialogs.Close()
	}
	if _, onMenu := n.screen.(*menu.Screen); !onMenu {
		n.OpenMenu()
	}
}

func (n *Navigator) setupIsOnTop() bool {
	open := n.dialogs.All()
	if len(open) == 0 {
		return false
	}
	_, isSetup := open[len(open)-1].(*setup.Dialog)
	return isSetup
}

// playOnChosenMap opens the set-up, unless the user has come from there. It does not end a match.
func (n *Navigator) playOnChosenMap() {
	switch {
	case n.inMatch():
		n.toasts.Tell(locale.Fill("drop.imported", locale.Args{Place: screens.MapTitle(n.settings.Match.District)}))
	case !n.setupIsOnTop():
		n.OpenSetup(true)
	}
}
