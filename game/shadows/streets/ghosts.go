package streets

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	easing "stiny/assets/builtin/curve"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/scene/mesh"
)

// ghostRadius is that of a ghost's ring, as a share of a figure's enlargement.
const ghostRadius = 0.6

// addGhost marks where someone who is out of sight was last known to be, if anywhere. A glyph says how that is known, and so do
// words on demand. Call it after the figures have been added.
func (p picture) addGhost(figure shadows.Figure) {
	const staleAge = 4
	view := p.settled()
	seen := view.Figure(figure.ID).LastSeen
	if seen == nil {
		return
	}
	age := view.Played - seen.Turn
	color := stage.TeamColor(figure.Team)
	s := sign{glyph: personGlyph, color: color, radius: 9, opacity: fadedByAge(age), loud: age == 0 && !seen.Witnessed, team: figure.Team}
	if p.Planning.endsNear(seen.Location().Point) {
		s.radius = 11
		s.opacity = 1
		s.loud = true
	}
	id := locale.ID("label.was_seen")
	switch {
	case seen.Noticed:
		id = "label.was_noticed"
		s.glyph = alertGlyph
	case seen.Heard:
		id = "label.was_heard"
		s.glyph = soundGlyph
	case seen.Marked:
		id = "label.was_marked"
		s.glyph = aimGlyph
	case seen.Witnessed:
		id = "label.was_witnessed"
		s.glyph = eyeGlyph
	}
	spot := p.Stand(seen.Location())
	at := p.clearOfPeople(spot)
	if at != spot {
		p.Frame.Marks.Ribbon(mesh.Paint{Color: color.Fade(s.opacity * p.aloft())}, []mgl32.Vec3{spot, at}, 3*p.unit(at))
	}
	p.addRing(at, figure.Team, color.Fade(0.85*s.opacity))
	p.addSign(s, at)

	label := stage.Label{Kind: stage.GhostLabel, Seat: figure.ID, Text: figure.Name, Color: color}
	// From the street there is no glyph to say that this is only a trace.
	if age > 0 || p.aloft() < 1 {
		label.Note = ago(age)
	}
	if seen.Carrying {
		label.Note = joinNotes(label.Note, locale.Text("label.seal"))
	}
	// An old mark gives way to whatever else wants the room.
	label.Minor = age >= staleAge
	label.Dim = label.Minor
	label.Clearance = p.signClearance()
	label.Body = p.ghostBody(at)
	p.Label(p.withDistance(label, spot), at)
	p.addNote(figure.Name, locale.Fill(id, locale.Args{Text: ago(age)}), color, at, onDemand)
}

// clearOfGhosts is 0 on the mark of someone's last trace, and grows to 1 beside it. Lesser marks fade by it, so that they do not
// pile up where the plans of a whole team lead.
func (in Instant) clearOfGhosts(at mgl32.Vec3) float32 {
	// These are in units of the interface.
	const covered, beside = 18, 28
	clearness := float32(1)
	for i := range in.settled().Figures {
		if seen := in.settled().Figures[i].LastSeen; seen != nil {
			distance := in.Stand(seen.Location()).Sub(at).Len() / in.unit(at)
			clearness = min(clearness, easing.Smoothstep(covered, beside, distance))
		}
	}
	return clearness
}

func (p picture) ghostBody(at mgl32.Vec3) image.Rectangle {
	radius := ghostRadius * p.Enlargement(at)
	return p.BoxAround(at, at.Add(mesh.Up.Cross(p.Camera.Right()).Mul(radius)), radius)
}

// clearOfPeople moves a ghost's mark the least way out from under the figures and the other marks, which are as wide as a block.
func (p picture) clearOfPeople(spot mgl32.Vec3) mgl32.Vec3 {
	const steps, stepLength, toleratedOverlap = 5, 0.4, 5
	if p.aloft() < 1 {
		return spot
	}
	right := p.Camera.Right()
	nearer := right.Cross(mesh.Up)
	for step := range steps + 1 {
		for _, way := range []mgl32.Vec3{nearer, right, right.Mul(-1)} {
			at := spot.Add(way.Mul(float32(step) * stepLength * p.Enlargement(spot)))
			core := p.ghostBody(at).Inset(int(toleratedOverlap * p.Instant.Scale))
			if !slices.ContainsFunc(p.Labels, func(label stage.Label) bool { return label.Body.Overlaps(core) }) {
				return at
			}
		}
	}
	return spot
}

// hushPlacesNearOpponents leaves the streets around a known opponent to be read: there, minor places are named only on demand.
func (p picture) hushPlacesNearOpponents() {
	const reach = 70
	if p.aloft() < 1 || p.View.Situation == nil {
		return
	}
	for _, person := range p.Labels {
		if person.Seat == "" || person.Minor || p.View.Figure(person.Seat).Team == p.View.Team {
			continue
		}
		around := person.Body.Inset(-int(reach * p.Instant.Scale))
		for i := range p.Labels {
			if place := &p.Labels[i]; place.Kind == stage.PlaceLabel && place.Minor && place.Anchor.In(around) {
				place.Minor = false
				place.OnDemand = true
			}
		}
	}
}
