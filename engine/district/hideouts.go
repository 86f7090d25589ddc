package district

import "slices"

// Hideout is a node where someone can keep out of sight.
type Hideout struct {
	Node NodeID
	Kind HideoutKind
}

// HideoutKind is what a hideout looks like. The kinds all hide equally well.
type HideoutKind string

// The kinds of hideouts.
const (
	// Gateway is inside a passage, or at its mouth.
	Gateway HideoutKind = "passage"
	Thicket HideoutKind = "thicket"
	// Yard is a dead end.
	Yard    HideoutKind = "yard"
	Doorway HideoutKind = "doorway"
)

// hideoutKinds lists them in the order in which they are chosen.
var hideoutKinds = []HideoutKind{Gateway, Thicket, Doorway, Yard}

// Hideouts spreads them over the streets, no two within a spacing of each other. Passages and thickets
// are taken first, and yards last, since a dead end costs a walk back. Stored runs depend on the choice. Read only.
func (d *District) Hideouts(spacing Length) []Hideout {
	return d.ofStreets.hideouts.answer(spacing, func() []Hideout { return d.findHideouts(spacing) })
}

func (d *District) findHideouts(spacing Length) []Hideout {
	greens := d.groundsCovered(func(cover Cover) bool { return cover == Forest || cover == Park })
	kinds := make([]HideoutKind, len(d.Nodes))
	for node := range d.Nodes {
		kinds[node] = d.hideoutKindAt(NodeID(node), greens)
	}
	var hideouts []Hideout
	for _, kind := range hideoutKinds {
		for node, point := range d.Nodes {
			crowds := func(other Hideout) bool { return point.Within(spacing, d.Nodes[other.Node]) }
			if kinds[node] == kind && !slices.ContainsFunc(hideouts, crowds) {
				hideouts = append(hideouts, Hideout{Node: NodeID(node), Kind: kind})
			}
		}
	}
	return hideouts
}

// hideoutKindAt is empty on a bridge and in a tunnel, where nobody can hide.
func (d *District) hideoutKindAt(node NodeID, greens boundedPolygons) HideoutKind {
	leadsIntoPassage := func(l link) bool { return d.passages.edges[[2]NodeID{node, l.to}] }
	switch {
	case !d.isOnGround(node):
		return ""
	case slices.ContainsFunc(d.links[node], leadsIntoPassage):
		return Gateway
	case d.Degree(node) == 1:
		return Yard
	case greens.contain(d.Nodes[node]):
		return Thicket
	}
	return Doorway
}

func (d *District) isOnGround(node NodeID) bool { return d.levelOf(At(node)) == OnGround }

// boundedPolygons are quick to ask about many points.
type boundedPolygons []boundedPolygon

type boundedPolygon struct {
	bounds  Rect
	outline Polygon
}

func (d *District) groundsCovered(wanted func(Cover) bool) boundedPolygons {
	var found boundedPolygons
	for _, ground := range d.Grounds {
		if wanted(ground.Cover) {
			found = append(found, boundedPolygon{bounds: ground.Outline.Bounds(), outline: ground.Outline})
		}
	}
	return found
}

func (polygons boundedPolygons) contain(point Point) bool {
	return slices.ContainsFunc(polygons, func(p boundedPolygon) bool { return p.bounds.Contains(point) && p.outline.Contains(point) })
}
