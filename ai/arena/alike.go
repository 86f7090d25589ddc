package arena

import (
	"bytes"
	"encoding/json"

	"stiny/engine/district"
)

// PlayAlike reports whether two districts differ only in how they look, as a map does before and after it gets heights.
// Every match goes the same way on both. Either may be nil, for a game with no map.
func PlayAlike(first, second *district.District) bool {
	if first == nil || second == nil {
		return first == second
	}
	ofFirst, firstErr := json.Marshal(playedPart(first))
	ofSecond, secondErr := json.Marshal(playedPart(second))
	return firstErr == nil && secondErr == nil && bytes.Equal(ofFirst, ofSecond)
}

// playedPart leaves out what neither a rule nor a prompt reads.
func playedPart(d *district.District) district.Plan {
	played := d.Plan
	played.Format = 0
	played.Credit = ""
	played.Heights = nil
	played.Roads = nil
	played.Fixtures = nil
	played.Shops = nil
	played.Sights = nil
	played.Waterfront = district.Waterfront{}
	played.Buildings = nil
	played.Grounds = nil
	for _, building := range d.Buildings {
		if building.Blocks() {
			played.Buildings = append(played.Buildings, district.Building{Outline: building.Outline})
		}
	}
	for _, ground := range d.Grounds {
		if ground.Cover == district.Forest {
			played.Grounds = append(played.Grounds, ground)
		}
	}
	return played
}

// takeMapOf gives a book another's copy of the map, if the two play alike, so that their results can be pooled. It writes nothing.
func (b *Book) takeMapOf(other *Book) {
	if b.Plan.DistrictHash != other.Plan.DistrictHash && PlayAlike(b.District, other.District) {
		b.District = other.District
		b.Plan.DistrictHash = other.Plan.DistrictHash
	}
}
