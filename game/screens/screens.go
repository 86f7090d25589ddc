// Package screens is what all screens share: the two interfaces that the window shows, the few services that a screen
// may be given, and some widgets that know of teams and maps. The screens themselves are in the folders below, and
// each game's are in its own folder.
//
// A screen holds its state and describes it anew on each tick; it computes no rules. Everything here is for the
// goroutine that runs the ticks, unless it says otherwise.
package screens

import (
	"stiny/game/sound"
	"stiny/game/ui"
)

// Screen fills the window: the menu, a match or the atelier.
type Screen interface {
	// Show handles a tick and describes the screen.
	Show(*ui.UI)
}

// Dialog lies over a screen. Only the topmost is shown, and Escape closes it.
type Dialog interface {
	// Show handles a tick and describes the dialog.
	Show(*ui.UI)
}

// Speaker plays short tunes.
type Speaker interface {
	Play(sound.Cue)
}
