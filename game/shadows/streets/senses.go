package streets

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/shadows/outlook"
	"stiny/game/stage"
	"stiny/scene/mesh"
)

// drawSight lights the ground that someone sees, as a lantern would. The selected character's is the brightest, and has an edge.
func (s sketch) drawSight(sight outlook.Sight, reach district.Length) {
	brightness := float32(0.45)
	if sight.Seat == s.selected() {
		brightness = 1
	}
	for _, edge := range sight.Streets {
		line := []mgl32.Vec3{s.StandOn(edge.A), s.StandOn(edge.B)}
		s.marks.Ribbon(s.paint(SightInk, 0.4*brightness), line, max(5, 5*s.unit))
	}
	if len(sight.Rim) == 0 {
		return
	}
	// A wide view would be a glare at the brightness that a lane needs.
	radius := float64(reach)
	openness := float32(float64(district.Ring(sight.Rim).Area()) / (math.Pi * radius * radius))
	fill := brightness * (1 - 0.6*mgl32.Clamp(1.5*openness, 0, 1))
	var rim []mgl32.Vec3
	for _, point := range slices.Concat(sight.Rim, sight.Rim[:1]) {
		rim = append(rim, s.Stand(district.Location{Point: point, Level: sight.From.Level}))
	}
	middle := s.marks.Add(s.Stand(sight.From), mesh.Up, mgl32.Vec2{}, s.paint(SightInk, 0.46*fill))
	for i, at := range rim {
		last := s.marks.Add(at, mesh.Up, mgl32.Vec2{}, s.paint(SightInk, 0.2*fill))
		if i > 0 {
			s.marks.Join(middle, last-1, last)
		}
	}
	if sight.Seat != s.selected() {
		return
	}
	// Each side is drawn alone, since a mitre would shoot out of the slivers between houses.
	for i := 1; i < len(rim); i++ {
		s.marks.Ribbon(s.paint(SightInk, 0.22), rim[i-1:i+1], 1.4*s.unit)
	}
}

// drawHearing rings the selected character: with a line as far as they place an opponent by ear, and with dots as far as they hear
// footsteps. In a tunnel sound goes only along it, so rings would mislead.
func (s sketch) drawHearing(rules shadows.Rules) {
	if s.selected() == "" {
		return
	}
	hearer := s.View.Figure(s.selected())
	if hearer.Location == nil || hearer.Location.Level.IsTunnel() {
		return
	}
	centre := s.Stand(*hearer.Location)
	if placing := rules.EarshotOf(hearer.Team, hearer.Talent, ""); placing > 0 {
		s.marks.Ribbon(s.paint(SightInk, 0.5), s.arc(centre, mesh.Metres(placing), 0, 2*math.Pi), 2.4*s.unit)
	}
	if rules.FaintEarshot > 0 {
		ring := s.arc(centre, mesh.Metres(rules.FaintEarshot), 0, 2*math.Pi)
		dashes{width: 3.2, length: 2.6, gap: 7}.draw(s.marks, SightInk.Fade(0.65*s.strength), ring, s.unit)
	}
}

// drawFootsteps shows ripples beside a hearer, and tints the eighth of the compass that the footsteps came from, as far as the ear
// reaches. Where two hearers' tints overlap, the opponent probably is.
func (s sketch) drawFootsteps(footsteps shadows.FootstepsHeard, earshot district.Length) {
	const ripples, spread, rippleSpread = 2, math.Pi / 4, math.Pi / 5.5
	// These are in units of the interface.
	const firstRipple, rippleGap = 32, 8
	hearer := s.View.Figure(footsteps.Hearer)
	if hearer.Location == nil {
		return
	}
	centre := s.Stand(*hearer.Location)
	bearing := bearingOf(footsteps.Direction)
	color := stage.TeamColor(shadows.Opponents(hearer.Team))

	middle := s.marks.Add(centre, mesh.Up, mgl32.Vec2{}, s.paint(color, 0.2))
	for i, at := range s.arc(centre, mesh.Metres(earshot), bearing-spread/2, spread) {
		last := s.marks.Add(at, mesh.Up, mgl32.Vec2{}, s.paint(color, 0.07))
		if i > 0 {
			s.marks.Join(middle, last-1, last)
		}
	}
	for i := range ripples {
		ripple := s.arc(centre, (firstRipple+rippleGap*float32(i))*s.unit, bearing-rippleSpread/2, rippleSpread)
		s.marks.Ribbon(s.paint(casing, 0.55), ripple, 6*s.unit)
		s.marks.Ribbon(s.paint(color, 1-0.15*float32(i)), ripple, 3.4*s.unit)
	}
}

// arc follows the land clockwise through an angle from a bearing.
func (in Instant) arc(centre mgl32.Vec3, radius, bearing, angle float32) []mgl32.Vec3 {
	const anglePerSide = math.Pi / 48
	sides := int(angle/anglePerSide + 0.5)
	line := make([]mgl32.Vec3, sides+1)
	for i := range line {
		line[i] = in.onTop(centre.Add(mesh.Bearing(bearing + angle*float32(i)/float32(sides)).Mul(radius)))
	}
	return line
}

func bearingOf(direction district.Compass) float32 {
	return 2 * math.Pi * float32(slices.Index(district.Compasses, direction)) / float32(len(district.Compasses))
}
