package game

import (
	"stiny/game/screens/match"
	"stiny/game/screens/menu"
	"stiny/game/screens/setup"
)

// Screens are a game's parts of the window's screens. A game that has any has them all.
type Screens struct {
	// NewBackdrop makes the scene behind the menu, each time that the menu opens.
	NewBackdrop func(menu.BackdropServices) menu.Backdrop
	// Setup lays out the seats and the form of the dialog before a match.
	Setup setup.Layout
	// NewMatch makes the scene and the panels of a match, live or replayed.
	NewMatch func(*match.Match) match.Game
}
