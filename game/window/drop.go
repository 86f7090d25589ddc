package window

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"stiny/ai/arena"
	"stiny/assets/content"
	"stiny/assets/model"
	"stiny/assets/osm"
	"stiny/game/locale"
	"stiny/game/screens/atelier"
	"stiny/game/screens/match"
	"stiny/game/screens/menu"
)

// Drop takes files that were dropped on the window. It opens the first model in the atelier, or imports the first map.
func (n *Navigator) Drop(files fs.FS) {
	entries, _ := fs.ReadDir(files, ".")
	for _, entry := range entries {
		switch name := entry.Name(); {
		case content.IsModelFile(name):
			n.dropModel(files, name)
			return
		case osm.IsMapFile(name):
			n.dropMap(files, name)
			return
		}
	}
	n.toasts.Complain(errors.New(locale.Text("drop.unknown")))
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

func (n *Navigator) dropMap(files fs.FS, name string) {
	n.toasts.Tell(locale.Fill("drop.importing", locale.Args{Text: name}))
	home := n.settings.Match.Home
	n.jobs.Start(func() func() {
		stored, warnings, err := importMap(n.jobs.Context(), home, files, name)
		return func() {
			if err != nil {
				n.toasts.Complain(fmt.Errorf("%s: %w", name, err))
				return
			}
			n.settings.Match.District = stored.District
			n.download.Refresh()
			imported := locale.Fill("drop.imported", locale.Args{Place: stored.Name})
			n.toasts.Tell(strings.Join(append([]string{imported}, warnings...), "\n"))
		}
	})
}

// importMap replaces no map. If the window closes meanwhile, it installs nothing.
func importMap(ctx context.Context, home content.Home, files fs.FS, name string) (content.StoredMap, []string, error) {
	surveyed, err := content.SurveyFS(ctx, files, name, content.MapOptions{Referee: arena.Fairness})
	if err != nil {
		return content.StoredMap{}, nil, err
	}
	stored, err := home.AddMap(ctx, surveyed.District)
	return stored, surveyed.Warnings, err
}
