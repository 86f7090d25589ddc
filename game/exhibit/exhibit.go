// Package exhibit is what a game adds to a dossier: maps, grids and tallies of a whole match. All its texts are plain, and may hold
// anything, so whoever puts them on a page must escape them.
package exhibit

import (
	"stiny/engine"
	"stiny/game/brief"
)

// Source is what a game's exhibits are made from.
type Source struct {
	engine.History
	// Views has what a spectator sees of the deal, and then of each turn.
	Views []engine.View
	// Moments are those of the brief.
	Moments []brief.Moment
}

// Exhibit is one section of a dossier. Any part but its title may be empty.
type Exhibit struct {
	Title string
	// Notes say how to read it.
	Notes    []string
	Drawings []Drawing
	Table    *Table
	Tallies  []Tally
}

// Drawing is a picture in SVG.
type Drawing struct {
	// Name is that of its file, with no extension. It must not come from a player or a map.
	Name    string
	Caption string
	SVG     string
}

// Table has rows that are as long as its head, and that each begin with their own heading.
type Table struct {
	Head []Cell
	Rows [][]Cell
}

// Cell is a few words, with a smaller Note under them.
type Cell struct {
	Text, Note string
	// Team, if it is set, gives it that team's colour.
	Team   engine.Team
	Strong bool
}

// Tally is how far one thing went, as bars of one scale.
type Tally struct {
	Heading, Note string
	// Most is the count of a full bar.
	Most int
	Bars []Bar
}

// Bar is a count, with the Names of those who are counted.
type Bar struct {
	Label, Names string
	Count        int
}
