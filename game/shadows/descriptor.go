// Package shadows is how the pursuit is shown. It gathers the packages below it into one descriptor.
package shadows

import (
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game"
	"stiny/game/shadows/account"
	"stiny/game/shadows/cases"
	"stiny/game/shadows/heat"
	"stiny/game/shadows/narration"
	"stiny/game/shadows/screen"
	"stiny/game/shadows/streets"
	"stiny/game/shadows/walks"
)

// Descriptor is the pursuit's entry in the list of games.
var Descriptor = game.Descriptor{
	Game:           shadows.ID,
	Narration:      narration.Narration,
	Details:        account.Details,
	Account:        account.Of,
	MeasureFormats: narration.MeasureFormats,
	People:         shadows.Cast(false),
	Introduce:      introduce,
	Shots:          streets.Shots,
	CutFilm:        streets.CutFilm,
	StagePhoto:     streets.StagePhoto,
	Exhibits:       walks.Exhibits,
	NewHeatMaps:    newHeatMaps,
	Cases:          cases.Book,
	Screens:        &game.Screens{NewBackdrop: screen.NewBackdrop, Setup: screen.Setup{}, NewMatch: screen.NewMatch},
}

func newHeatMaps(d *district.District) game.HeatMaps { return heat.New(d) }
