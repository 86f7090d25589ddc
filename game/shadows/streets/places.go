package streets

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/shadows/staging"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// site is where and how large a place is drawn.
type site struct {
	staging.Landmarks
	enlargement float32
}

func (p picture) addPlaces() {
	for _, place := range p.District.Places {
		// In the street, half of the places are behind the camera.
		const widestLandmark = 10
		ahead := p.StandOn(place.Node).Sub(p.Camera.Eye()).Dot(p.Camera.Forward())
		if p.aloft() > 0 || ahead > -widestLandmark {
			p.addPlace(p.siteOf(place))
		}
	}
}

func (p picture) siteOf(place district.Place) site {
	s := site{Landmarks: staging.Landmarks{Place: place, Street: p.StandOn(place.Node)}}
	s.enlargement = p.Enlargement(s.Street)
	if s.enlargement <= tokenSize {
		s.Landmarks = staging.LandmarksOf(p.Town, place)
		return s
	}
	// From above, a landmark stands behind its spot, which is left to the people. A gate stands on the spot, so then it is beside that.
	right := p.Camera.Right()
	s.Shrine = s.Street.Add(mesh.Up.Cross(right).Mul(0.8 * s.enlargement))
	if place.Is(district.Exit) {
		s.Shrine = s.Street.Add(right.Mul(1.4 * s.enlargement))
	}
	s.Memorial = s.Shrine.Add(right.Mul(0.95 * s.enlargement))
	s.Gate = s.Street
	s.GateBearing = p.Camera.Yaw
	return s
}

// addLandmarks stands up all that a place has.
func (p picture) addLandmarks(s site, hasSeal bool) {
	scale := max(s.enlargement*0.62, 1)
	if s.Is(district.Exit) {
		_, color := exitNote(p.settled(), s.ID)
		p.addPiece(s, gates()[color], mesh.Placed(s.Gate, s.GateBearing, max(s.enlargement*0.5, 1)))
	}
	if s.Is(district.Exit) && s.enlargement <= tokenSize {
		p.addPiece(s, actor.PostBox(), mesh.Placed(s.PostBox, s.Facing(s.PostBox), scale))
	}
	if slices.Contains(p.settled().Caches, s.ID) {
		p.addPiece(s, actor.Shrine(), mesh.Placed(s.Shrine, s.Facing(s.Shrine), scale))
	}
	if hasSeal {
		size := actor.SealSize + 1.1*p.aloft()
		p.addPiece(s, actor.Seal(), mesh.Placed(mesh.Raised(s.Shrine, actor.ShrineShelf*scale), 0, size*scale))
	}
	if s.Is(district.Memorial) && s.enlargement < giantSize {
		p.addPiece(s, actor.Memorial(), mesh.Placed(s.Memorial, s.Facing(s.Memorial), 0.8*scale))
	}
}

func (p picture) addPlace(s site) {
	label := stage.Label{Kind: stage.PlaceLabel, Place: s.ID, Text: s.Name, Color: stage.White}
	if s.Is(district.Exit) {
		label.Note, label.Color = exitNote(p.settled(), s.ID)
	}
	note, hasSeal := cacheNote(p.settled(), s.ID)
	if slices.Contains(p.settled().Caches, s.ID) {
		label.Note = joinNotes(label.Note, note)
	}
	if hasSeal && holdsMarkedSeal(p.settled(), s.ID) {
		label.Note = joinNotes(label.Note, locale.Text("label.marked_seal"))
	}
	if hasSeal {
		label.Color = stage.Gold
	}
	p.addLandmarks(s, hasSeal)
	if p.aloft() > 0 {
		p.Frame.Marks.Disc(mesh.Paint{Color: label.Color.Fade(0.9 * p.aloft())}, s.Street, 0.18*s.enlargement, 16)
	}
	if hasSeal {
		// The colour-blind cannot tell its gold from the Shadows' orange.
		p.addSign(sign{glyph: starGlyph, color: stage.Gold, radius: 8, opacity: 1, slight: true}, s.Street)
		label.Clearance = p.signClearance()
	}
	p.addClue(s)
	withPacts := p.addPacts(s, label.Note)
	isSpent := !s.Is(district.Exit) && isKnownEmpty(p.settled(), s.ID)
	label.Minor = (label.Note == "" || isSpent) && withPacts == label.Note && !p.isPlannedGoal(s)
	label.Dim = isSpent && label.Minor
	label.Note = withPacts
	p.addPlaceLabel(s, label)
}

// isPlannedGoal leaves out a route that is only tried.
func (p picture) isPlannedGoal(s site) bool {
	endsHere := func(plan Plan) bool {
		return len(plan.Route) > 1 && plan.Route[len(plan.Route)-1].Point == p.District.Nodes[s.Node]
	}
	return p.Planning != nil && slices.ContainsFunc(p.Planning.Plans, endsHere)
}

func isKnownEmpty(view *shadows.View, cache district.PlaceID) bool {
	_, inspected := view.Inspected[cache]
	_, hasSeal := cacheNote(view, cache)
	return inspected && !hasSeal
}

// addPlaceLabel names every place from above. In the street it names those nearby, over people's heads, and says how far
// off they are, since a label shows through the houses.
func (p picture) addPlaceLabel(s site, label stage.Label) {
	const reachInTheStreet, heightInTheStreet = 160, 4.5
	// Seen from far off at a low angle, the places crowd into one band, and their names would hide the town.
	const lowPitch = 0.3
	label.OnDemand = label.Minor && p.aloft() == 1 && p.Camera.Pitch < lowPitch
	distance := s.Street.Sub(p.Camera.Target).Len()
	if p.aloft() == 0 && distance >= reachInTheStreet {
		return
	}
	p.Label(p.withDistance(label, s.Street), mesh.Raised(s.Street, heightInTheStreet*(1-p.aloft())))
}

// withDistance says how far off a label's spot is, in the street and unless it is at hand.
func (p picture) withDistance(label stage.Label, spot mgl32.Vec3) stage.Label {
	const atHand, roundTo = 20, 10
	distance := spot.Sub(p.Camera.Target).Len()
	if p.aloft() == 0 && distance > atHand {
		metres := int(distance/roundTo+0.5) * roundTo
		label.Note = joinNotes(label.Note, locale.Fill("maps.metres", locale.Args{Count: metres}))
		label.Dim = true
	}
	return label
}

// addPiece has a landmark glow from above.
func (p picture) addPiece(s site, piece *mesh.Mesh, place mgl32.Mat4) {
	const mostGlow = 36
	landmark := render.Landmark{Mesh: piece, Place: place, Glow: uint8(min(s.enlargement/2, mostGlow))}
	p.Frame.Landmarks = append(p.Frame.Landmarks, landmark)
}

// gates has a mesh for each colour that [exitNote] gives.
var gates = sync.OnceValue(func() map[mesh.Color]*mesh.Mesh {
	return map[mesh.Color]*mesh.Mesh{stage.Green: actor.Gate(stage.Green), stage.Red: actor.Gate(stage.Red)}
})

// addClue shades an area that the latest clue names, fainter as the clue ages.
func (p picture) addClue(s site) {
	const radius, sides = 75, 48
	clues := p.settled().Clues
	if len(clues) == 0 {
		return
	}
	latest := clues[len(clues)-1]
	if !slices.Contains(latest.Areas, s.ID) {
		return
	}
	strength := p.aloft() / (1 + float32(latest.Age))
	p.addWideDisc(TrailInk.Fade(0.07*strength), s.Street, radius, sides)
	p.addWideLoop(TrailInk.Fade(0.6*strength), s.Street, radius, 2*p.unit(s.Street), sides)
}

// addPacts rings a place that someone has agreed to cover, faintly if only asked. It returns a note with their names added.
func (p picture) addPacts(s site, note string) string {
	const radius, sides = 45, 6
	for _, pact := range p.settled().Pacts {
		if !pact.Open() || pact.Covers != engine.Target(s.ID) {
			continue
		}
		holder := p.View.Figure(pact.Who)
		strength := float32(0.9)
		doubt := ""
		if pact.State == shadows.Proposed {
			strength = 0.35
			doubt = "?"
		}
		color := stage.TeamColor(holder.Team).Fade(strength * p.aloft())
		p.addWideLoop(color, s.Street, radius, 3*p.unit(s.Street), sides)
		note = joinNotes(note, holder.Name+doubt)
	}
	return note
}

// exitNote says whether an exit will be open in the next turn.
func exitNote(view *shadows.View, exit district.PlaceID) (string, mesh.Color) {
	if view.Closure.Shuts(exit, view.Played+1) {
		return locale.Fill("label.closed", locale.Args{Turn: view.Closure.Last}), stage.Red
	}
	return locale.Text("label.exit"), stage.Green
}

// cacheNote says what the viewer knows of a cache.
func cacheNote(view *shadows.View, cache district.PlaceID) (note string, hasSeal bool) {
	liesHere := func(seal shadows.Seal) bool { return seal.Site == cache && seal.State == shadows.AtSite }
	seen, inspected := view.Inspected[cache]
	sitesAreSecret := view.Seals[0].Site == ""
	switch {
	case slices.ContainsFunc(view.Seals, liesHere):
		return locale.Text("label.seal"), true
	case inspected && seen.Seal:
		return locale.Fill("label.seen_seal", locale.Args{Turn: seen.Turn}), true
	case inspected:
		return locale.Fill("label.seen_empty", locale.Args{Turn: seen.Turn}), false
	case sitesAreSecret:
		return locale.Text("label.unknown"), false
	}
	return "", false
}
