// Package districts is the dialogs that choose a map and make new ones. A click, a pasted place or dropped files go in,
// and the district of the next match comes out, in the settings.
//
// Nothing here replaces a map or touches the network until the user has been told and has agreed. All that is slow runs
// as a job, behind a dialog that shows its progress and cancels it when it is closed.
package districts

import (
	"stiny/assets/content"
	"stiny/game/screens"
)

// Services are what the dialogs need.
type Services struct {
	Jobs     *screens.Jobs
	Toasts   *screens.Toasts
	Dialogs  *screens.Dialogs
	Settings *screens.Settings
	Hosts    content.Hosts
	// Installed is called once a map has been stored and chosen. Play is called after it, when the user is ready to go on.
	Installed, Play func()
	// Removed is called once a map has been taken off the list.
	Removed func()
}
