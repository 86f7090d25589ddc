package draft

import (
	"slices"

	"stiny/engine/castle"
)

// HasTold is true of a lie that the human has told, and has not gone back on.
func (d *Draft) HasTold(lie castle.Grounds) bool { return slices.Contains(d.told, lie) }

// BreaksStory is true of testimony of the human's own, true or not, that contradicts what they have said.
func (d *Draft) BreaksStory(grounds castle.Grounds) bool {
	return slices.ContainsFunc(d.story, d.claimOf(grounds).Contradicts)
}

// fitWithStory is 1 for a lie to keep to, and -1 for what would break the story. An old claim to have slept is not worth bringing up.
func (d *Draft) fitWithStory(grounds castle.Grounds) int {
	switch {
	case d.BreaksStory(grounds):
		return -1
	case d.HasTold(grounds) && (grounds.Kind != castle.Nothing || grounds.Day == d.View.Day):
		return 1
	}
	return 0
}

// claimOf is some grounds as those who hear the human give them will remember them.
func (d *Draft) claimOf(grounds castle.Grounds) castle.Grounds {
	if grounds.Kind.IsTestimony() && grounds.Witness == "" {
		grounds.Witness = d.View.Viewer
	}
	return grounds
}

// rivalOf finds another guest's testimony that clashes with a claim, and that the record does not rule out.
func (d *Draft) rivalOf(claim castle.Grounds) (rival castle.Grounds, found bool) {
	record := d.Choice.Record
	for _, heard := range d.known {
		if heard.Witness != "" && record.Clashes(claim, heard) && !record.RulesOut(heard) {
			return heard, true
		}
	}
	return castle.Grounds{}, false
}
