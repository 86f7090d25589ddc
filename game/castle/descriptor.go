// Package castle is how the castle is shown. It gathers the packages below it into one descriptor.
package castle

import (
	"stiny/engine/castle"
	"stiny/game"
	"stiny/game/castle/account"
	"stiny/game/castle/aftermath"
	"stiny/game/castle/halls"
	"stiny/game/castle/narration"
	"stiny/game/castle/screen"
)

// Descriptor is the castle's entry in the list of games.
var Descriptor = game.Descriptor{
	Game:           castle.ID,
	Narration:      narration.Narration,
	Details:        account.Details,
	Account:        account.Of,
	MeasureFormats: narration.MeasureFormats,
	People:         halls.Everyone,
	Introduce:      introduce,
	Shots:          halls.Shots,
	CutFilm:        halls.CutFilm,
	StagePhoto:     halls.StagePhoto,
	Exhibits:       account.Exhibits,
	Screens:        &game.Screens{NewBackdrop: screen.NewBackdrop, Setup: screen.Setup{}, NewMatch: screen.NewMatch},

	TellFalseClaims: aftermath.FalseClaims,
}
