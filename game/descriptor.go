// Package game is the contract between a game and all that shows it. Each game fills in one
// [Descriptor], and package games lists them.
package game

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/cases"
	"stiny/game/chart"
	"stiny/game/exhibit"
	"stiny/game/film"
	"stiny/game/photos"
	"stiny/game/shot"
	"stiny/game/story"
)

// Descriptor is how one game is shown. A game may leave out any part but its id.
type Descriptor struct {
	Game engine.GameID

	// Narration words the game's own events. Without it, a story gives them as they are stored.
	Narration story.Narration
	// Details are what the full story of a run adds to that, and Account is the game's part of a brief.
	Details story.Details
	Account func(record.Transcript) brief.Account
	// MeasureFormats has the game's own measures that are shown as averages.
	MeasureFormats story.Formats
	// TellFalseClaims has a line for each false claim of a match, which says how far it went.
	TellFalseClaims func(engine.History) []string

	// People are those whom the atelier shows, whether they play or not.
	People []engine.Seat
	// Introduce says who one of them is. Without it, the atelier gives only their name.
	Introduce func(engine.Seat) Introduction
	// Shots are the pictures that `stiny shot` can take. A game that has any has a [shot.Overview].
	Shots []shot.View
	// CutFilm stages the shots of a match's film.
	CutFilm func(film.Footage) film.Cutter
	// StagePhoto stages a photograph of a recorded turn, and Exhibits are the game's own sections of a dossier.
	StagePhoto photos.Stager
	Exhibits   func(exhibit.Source) []exhibit.Exhibit
	// NewHeatMaps starts the maps of a tournament's report.
	NewHeatMaps func(*district.District) HeatMaps

	// Cases are the game's set pieces.
	Cases *cases.Book

	// Screens are the game's parts of the window. Without them, the menu does not offer it.
	Screens *Screens
}

// Introduction is who someone is, in the language of the process. Any part may be empty.
type Introduction struct {
	// Role is their side or trade, and Note a sentence on what it means in the game.
	Role, Note string
	// Character is a few lines about them, and Greeting one of their own.
	Character, Greeting string
}

// HeatMaps counts where things happened in many matches.
type HeatMaps interface {
	// Add counts a match. Its events may come from a stranger's files, so they may name anything.
	Add(engine.History)
	// Draw returns nothing if no match was added.
	Draw() []chart.Titled
}
