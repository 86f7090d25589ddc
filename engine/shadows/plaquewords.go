package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
)

// plaqueWords are part of a match's state, so stored runs depend on them.
type plaqueWords struct {
	// inStreet takes a street's name, and neighbour a place's name and a direction.
	inStreet, noStreet, neighbour string
	directions                    map[district.Compass]string
	// tales are the plaques' titles. They are fiction, and say nothing of the place.
	tales []string
}

var plaqueWordsByLanguage = map[engine.Language]plaqueWords{
	engine.English: {
		inStreet:  "It happened in %s.",
		noStreet:  "It happened here.",
		neighbour: " %s lies to the %s.",
		directions: map[district.Compass]string{
			district.North: "north", district.NorthEast: "north-east", district.East: "east", district.SouthEast: "south-east",
			district.South: "south", district.SouthWest: "south-west", district.West: "west", district.NorthWest: "north-west",
		},
		tales: []string{
			"A lamplighter buried his wages",
			"A bell fell from its cart",
			"A bride missed her wedding",
			"A goose stopped a duel",
			"A clockmaker lost an hour",
			"A fiddler outplayed the frost",
			"A brewer fooled the tax man",
			"A balloon came down in the fog",
		},
	},
	engine.Czech: {
		inStreet:  "Stalo se to v ulici %s.",
		noStreet:  "Stalo se to zde.",
		neighbour: " %s leží na %s.",
		directions: map[district.Compass]string{
			district.North: "severu", district.NorthEast: "severovýchodě", district.East: "východě", district.SouthEast: "jihovýchodě",
			district.South: "jihu", district.SouthWest: "jihozápadě", district.West: "západě", district.NorthWest: "severozápadě",
		},
		tales: []string{
			"Lampář zakopal svou mzdu",
			"Zvon spadl z vozu",
			"Nevěsta zmeškala svatbu",
			"Husa překazila souboj",
			"Hodinář ztratil hodinu",
			"Šumař přehrál mráz",
			"Sládek napálil výběrčího",
			"Balon přistál v mlze",
		},
	},
}

func plaqueWordsIn(language engine.Language) plaqueWords {
	return plaqueWordsByLanguage[language.OrEnglish()]
}
