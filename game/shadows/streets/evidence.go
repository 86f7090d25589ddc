package streets

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/shadows/narration"
	"stiny/game/shadows/outlook"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// addEvidence puts up the signs of the settled view: hideouts, witnesses and what they told, barking and alarms.
func (p picture) addEvidence() {
	view := p.settled()
	trail := outlook.TrailOf(view)
	p.addHideouts()
	for _, passing := range trail.Passings {
		p.addPassing(passing)
	}
	for _, witness := range view.Witnesses {
		p.addWitness(witness, trail.ToldAt(witness.Node))
	}
	for _, bark := range trail.Barks {
		at := p.Stand(district.Location{Point: bark.Point})
		p.addSign(sign{glyph: roofGlyph, color: TrailInk, radius: 9, opacity: fadedByAge(bark.Age), loud: true}, at)
		text := locale.Fill("label.barking", locale.Args{Who: view.Figure(bark.Who).Name})
		p.addNote(text, ago(bark.Age), TrailInk, at, onDemand)
	}
	if t := p.shownThinking(); t != nil && t.thieves != nil {
		for _, alarm := range t.outlook.Alarms {
			p.addNote(locale.Text("label.alarm"), ago(alarm.Age), TrailInk, p.StandOn(alarm.Node), onDemand)
		}
		for _, thief := range t.outlook.Suspicions {
			suspects := locale.Fill("label.could_be_here", locale.Args{Who: namesOf(view, thief.Suspects)})
			at := p.StandOn(thief.Node)
			p.addSign(sign{glyph: queryGlyph, color: TrailInk, radius: 9, opacity: 1, loud: true, team: shadows.Shadows}, at)
			p.addNote(locale.Text("label.thief"), suspects, TrailInk, at, always)
		}
	}
}

func namesOf(view *shadows.View, seats []engine.SeatID) string {
	var names []string
	for _, seat := range seats {
		names = append(names, view.Figure(seat).Name)
	}
	return strings.Join(names, " / ")
}

// ago words an age in turns.
func ago(age int) string {
	if age == 0 {
		return locale.Text("label.just_now")
	}
	return locale.Fill("label.turns_ago", locale.Args{Count: age})
}

func fadedByAge(age int) float32 { return max(1-0.17*float32(age), 0.4) }

func (p picture) addHideouts() {
	t := p.restingThinking()
	if t == nil {
		return
	}
	for _, hideout := range t.hideouts {
		s := sign{glyph: doorGlyph, color: stage.White, radius: 7, opacity: 1, slight: true}
		if hideout.Searched {
			s.glyph = tickGlyph
			s.color = stage.TeamColor(shadows.Detectives)
		}
		if at := p.StandOn(hideout.Node); !p.isUnderARing(at) {
			s.opacity *= p.clearOfGhosts(at)
			p.addSign(s, at)
		}
	}
}

// isUnderARing is true where a sign would only peep out from under someone. The two come apart as the camera comes nearer.
func (p picture) isUnderARing(at mgl32.Vec3) bool {
	return slices.ContainsFunc(p.View.Figures, func(figure shadows.Figure) bool {
		return figure.Location != nil && p.Stand(*figure.Location).Sub(at).Len() < p.Enlargement(at)
	})
}

// addPassing points the way that a witness saw a Shadow go. It names them on demand, since their own mark has their label.
func (p picture) addPassing(passing shadows.Passing) {
	view := p.settled()
	age := view.Played - passing.Turn
	at := p.Stand(district.Location{Point: passing.Point})
	if passing.Heading != "" {
		p.addArrow(at, bearingOf(passing.Heading), TrailInk, fadedByAge(age))
	}
	if view.Team == shadows.Detectives {
		note := locale.Fill("label.was_witnessed", locale.Args{Text: ago(age)})
		p.addNote(view.Figure(passing.Who).Name, note, TrailInk, p.StandOn(passing.Corner), onDemand)
	}
}

// addWitness stands one in the street, or shows an eye from above. The eye is dim if they were just asked and had no news.
func (p picture) addWitness(witness shadows.Witness, hasTold bool) {
	view := p.settled()
	at := p.StandOn(witness.Node)
	if p.Enlargement(at) <= tokenSize {
		p.standWitness(witness.Node, at)
	}
	s := sign{glyph: eyeGlyph, color: stage.White, radius: 8.5, opacity: 0.95}
	note := ""
	switch {
	case hasTold:
		s.color = TrailInk
		s.loud = true
	case witness.Asked > 0:
		age := view.Played - witness.Asked
		note = locale.Fill("label.no_news", locale.Args{Text: ago(age)})
		s.opacity = min(0.5+0.15*float32(age), s.opacity)
	}
	if t := p.restingThinking(); t != nil {
		reach := t.outlook.Rules.WitnessSight
		pointedAt := t.attention.OnWitness && t.attention.Witness == witness.Node
		switch {
		case slices.Contains(t.noticing, witness.Node):
			s.color = DangerInk
			s.loud = true
			p.addWatchedGround(at, reach, DangerInk)
			p.addNote(locale.Fill("label.will_be_seen", locale.Args{Who: view.Figure(p.selected()).Name}), "", DangerInk, at, onDemand)
		case pointedAt:
			p.addWatchedGround(at, reach, stage.White)
			p.addNote(narration.WitnessLabel(p.District, witness.Node), note, stage.White, at, onDemand)
		case slices.Contains(t.noticingLater, witness.Node):
			p.addWatchedGround(at, reach, stage.White)
		}
	}
	p.addSign(s, at)
}

func (p picture) addWatchedGround(at mgl32.Vec3, reach district.Length, color mesh.Color) {
	const sides = 40
	p.addWideDisc(color.Fade(0.13*p.aloft()), at, mesh.Metres(reach), sides)
	p.addWideLoop(color.Fade(0.65*p.aloft()), at, mesh.Metres(reach), 1.8*p.unit(at), sides)
}

// standWitness finds room beside the corner, off the ways that people walk.
func (p picture) standWitness(corner district.NodeID, at mgl32.Vec3) {
	const tries, aside, bodyRadius, seenWithin = 12, 3.2, 0.4, 150
	if at.Sub(p.Camera.Target).Len() > seenWithin {
		return
	}
	for i := range tries {
		bearing := float32(i+int(corner)) * 2.4
		foot, onFloor := p.stepAside(at, mesh.Bearing(bearing).Mul(aside))
		if onFloor && !p.Town.Skyline.Contains(foot.Add(mesh.Up).Add(mesh.Bearing(bearing).Mul(bodyRadius))) {
			place := mesh.Placed(foot, mesh.BearingOf(at.Sub(foot)), 1)
			p.Frame.Landmarks = append(p.Frame.Landmarks, render.Landmark{Mesh: actor.Watchman(), Place: place})
			p.nameWitness(corner, foot)
			return
		}
	}
}

// nameWitness labels one who is near a camera in the street, and in its view.
func (p picture) nameWitness(corner district.NodeID, foot mgl32.Vec3) {
	const namedWithin, height = 40, 2.2
	eye := p.Camera.Eye()
	if p.aloft() > 0 || foot.Sub(eye).Len() > namedWithin || p.District.Walled(mesh.PointOf(eye), mesh.PointOf(foot)) {
		return
	}
	head := mesh.Raised(foot, height)
	label := stage.Label{Kind: stage.NoteLabel, Text: narration.WitnessLabel(p.District, corner), Color: stage.White, Minor: true}
	label.Note = locale.Text("label.witness")
	label.Body = p.BoxAround(foot, head, 0.4)
	p.Label(label, head)
}

// addMeetings marks where plans can be intercepted. To a Shadow, one in the coming turn is the loudest thing on the map.
func (p picture) addMeetings() {
	t := p.restingThinking()
	if t == nil {
		return
	}
	for i, met := range t.meetings {
		if met.isRepeatedIn(t.meetings[i+1:]) {
			continue
		}
		opponent := p.View.Figure(met.Who)
		s := sign{glyph: alertGlyph, color: stage.TeamColor(opponent.Team), radius: 8, opacity: 1, loud: true, team: opponent.Team}
		if met.Turns == 1 && opponent.Team == shadows.Detectives {
			s.color = DangerInk
			s.radius = 10
		}
		at := p.StandOn(met.Node)
		if opponent.Team == shadows.Shadows {
			// A chance to meet a Shadow at their own trace is no news.
			s.opacity *= p.clearOfGhosts(at)
		}
		p.addSign(s, at)
		shown := onDemand
		if met.named && met.Turns == 1 {
			shown = always
		}
		text, note := met.words(opponent)
		p.addNote(text, note, s.color, at, shown)
	}
}

// isRepeatedIn is true if another plan meets the same opponent at the same spot and time.
func (m meeting) isRepeatedIn(others []meeting) bool {
	isSame := func(other meeting) bool { return other.Who == m.Who && other.Node == m.Node && other.Turns == m.Turns }
	return slices.ContainsFunc(others, isSame)
}

// words are a warning to a Shadow, and a chance to a detective.
func (m meeting) words(opponent *shadows.Figure) (text, note string) {
	id := locale.ID("label.can_meet")
	if opponent.Team == shadows.Detectives {
		id = "label.can_catch"
	}
	switch {
	case m.Turns == 1:
		note = locale.Text("label.this_turn")
	case m.afterArrival:
		note = locale.Text("label.after_arrival")
	default:
		note = locale.Fill("label.in_turns", locale.Args{Count: m.Turns})
	}
	if m.NeedsSprint {
		note = joinNotes(note, locale.Text("label.by_sprint"))
	}
	return locale.Fill(id, locale.Args{Who: opponent.Name}), note
}
