package window

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"stiny/ai/arena"
	"stiny/assets/content"
	"stiny/assets/osm"
	"stiny/game/locale"
)

// takeDrop opens a model in the atelier, or imports a map. A match goes on.
func (a *app) takeDrop(files fs.FS) {
	entries, _ := fs.ReadDir(files, ".")
	for _, entry := range entries {
		switch name := entry.Name(); {
		case content.IsModelFile(name):
			a.previewDrop(files, name)
			return
		case osm.IsMapFile(name):
			a.importDrop(files, name)
			return
		}
	}
	a.report(errors.New(locale.Text("drop.unknown")), "")
}

func (a *app) previewDrop(files fs.FS, name string) {
	switch a.screen.(type) {
	case *pursuitScreen, *castleScreen:
		a.tell(locale.Text("drop.in_match"))
		return
	}
	a.later(func() func() {
		m, err := content.ReadModelFS(files, name)
		return func() {
			if _, inMenu := a.screen.(*menuScreen); inMenu && err == nil {
				a.show(newAtelierScreen())
			}
			if studio, open := a.screen.(*atelierScreen); open && err == nil {
				studio.welcome(name, m)
			}
			a.report(err, "")
		}
	})
}

func (a *app) importDrop(files fs.FS, name string) {
	a.tell(locale.Fill("drop.importing", locale.Args{Text: name}))
	home := a.Match.Home
	a.later(func() func() {
		stored, warnings, err := addDroppedMap(a.ctx, home, files, name)
		installed := takeInventory(home)
		return func() {
			if err != nil {
				a.report(fmt.Errorf("%s: %w", name, err), "")
				return
			}
			a.Match.District = stored.District
			a.download.inventory = installed
			imported := locale.Fill("drop.imported", locale.Args{Place: stored.Name})
			a.tell(strings.Join(append([]string{imported}, warnings...), "\n"))
		}
	})
}

// addDroppedMap replaces no map. If the window closes meanwhile, it installs nothing.
func addDroppedMap(ctx context.Context, home content.Home, files fs.FS, name string) (content.StoredMap, []string, error) {
	surveyed, err := content.SurveyFS(ctx, files, name, content.Cut{Referee: arena.Fairness})
	if err != nil {
		return content.StoredMap{}, nil, err
	}
	stored, err := home.AddMap(ctx, surveyed.District)
	return stored, surveyed.Warnings, err
}
