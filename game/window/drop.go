package window

import (
	"errors"
	"io/fs"

	"stiny/assets/content"
	"stiny/assets/elevation"
	"stiny/assets/model"
	"stiny/game/locale"
	"stiny/game/screens/atelier"
	"stiny/game/screens/match"
	"stiny/game/screens/menu"
)

// Drop takes files and folders that were dropped on the window. It opens the first model in the atelier, or else imports
// the first map with any heights beside it, or else offers the heights to the chosen map.
func (n *Navigator) Drop(files fs.FS) {
	entries, _ := fs.ReadDir(files, ".")
	for _, entry := range entries {
		if content.IsModelFile(entry.Name()) {
			n.dropModel(files, entry.Name())
			return
		}
	}
	n.jobs.Start(func() func() {
		use := n.findLand(files)
		return func() {
			if n.districts.Busy() || n.opening != nil {
				n.toasts.Tell(locale.Text("drop.busy"))
				return
			}
			use()
		}
	})
}

// findLand looks through folders, so it is for the background. It returns what to do with the files.
func (n *Navigator) findLand(files fs.FS) (use func()) {
	if path, found := content.FindMapFS(files); found {
		return func() { n.districts.Import(files, path) }
	}
	heights, err := elevation.OpenFS(n.jobs.Context(), files)
	switch {
	case errors.Is(err, elevation.ErrNoFiles):
		return func() { n.toasts.Complain(locale.Error(locale.Text("drop.unknown"))) }
	case err != nil:
		return func() { n.toasts.Complain(err) }
	}
	return func() { n.districts.OfferHeights(heights) }
}

// inMatch is true from the moment that one is being opened.
func (n *Navigator) inMatch() bool {
	_, shown := n.screen.(*match.Match)
	return shown || n.opening != nil
}

func (n *Navigator) dropModel(files fs.FS, name string) {
	if n.inMatch() {
		n.toasts.Tell(locale.Text("drop.in_match"))
		return
	}
	n.jobs.Start(func() func() {
		guest, err := content.ReadModelFS(files, name)
		return func() {
			n.toasts.Report(err, "")
			if err == nil {
				n.showGuest(name, guest)
			}
		}
	})
}

// showGuest does nothing if a match has begun while the model was read.
func (n *Navigator) showGuest(name string, guest *model.Model) {
	switch screen := n.screen.(type) {
	case *menu.Screen:
		n.showAtelier().ShowGuest(name, guest)
	case *atelier.Screen:
		screen.ShowGuest(name, guest)
	}
}
