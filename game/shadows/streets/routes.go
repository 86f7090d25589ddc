package streets

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/stage"
	"stiny/scene/mesh"
)

// The widths of routes, in units of the interface.
const (
	coreWidth   = 3.6
	routeWidth  = 6.5
	reachWidth  = 9
	sprintWidth = 11.5
	casingWidth = 11
)

// targetRadius is that of the ring round a goal, in the same units.
const targetRadius = 17

// casing lies under a mark, so that it shows on roofs of its own colour.
var casing = mesh.RGB(0x14161c)

// addRoutes shows, between turns and from above, where people are heading.
func (p picture) addRoutes() {
	if p.Walked != nil {
		p.addWalked()
		return
	}
	if p.inMotion() || p.aloft() == 0 {
		return
	}
	for _, figure := range p.View.Figures {
		if p.Planning.planOf(figure.ID) == nil {
			p.addRoute(figure.Route, stage.TeamColor(figure.Team), routeWidth, casingWidth)
			p.addStuds(figure.Route, figure.Team)
			p.addArrowhead(figure.Route, stage.TeamColor(figure.Team))
		}
	}
	if p.Planning != nil {
		for _, plan := range p.Planning.all() {
			p.addPlan(plan)
		}
	}
}

// planColor is gold for the plan that the player is working on, and otherwise the team's.
func (p picture) planColor(plan *Plan) mesh.Color {
	if plan == p.Planning.foremost() {
		return stage.Gold
	}
	return stage.TeamColor(p.View.Figure(plan.Seat).Team)
}

func (p picture) addPlan(plan *Plan) {
	color := p.planColor(plan)
	if plan.Kind == Pass {
		p.addThrow(plan)
	}
	if len(plan.Route) < 2 {
		return
	}
	if plan.Kind == Climb {
		goal := p.Stand(plan.Route[len(plan.Route)-1])
		p.addFlight(flightLine(p.Stand(plan.Route[0]), goal, roofHeight, 1), color)
		return
	}
	team := p.View.Figure(plan.Seat).Team
	p.addRoute(plan.Route, color, routeWidth, casingWidth)
	if plan != p.Planning.foremost() {
		p.addStuds(plan.Route, team)
	}
	if plan != p.Planning.Tried {
		// A route that is only tried follows the pointer, and labels that dodged it could not be clicked.
		p.AvoidLine(p.lineOn(plan.Route, casingWidth*p.unit(p.Camera.Target)))
	}
	p.addReach(plan, color)
}

// addGoals gives each planned walk a ring and an arrowhead. Call it after the evidence, whose signs would cover them.
func (p picture) addGoals() {
	if p.Planning == nil || p.inMotion() || p.aloft() == 0 {
		return
	}
	for _, plan := range p.Planning.all() {
		if len(plan.Route) > 1 && plan.Kind != Climb {
			p.addTarget(p.Stand(plan.Route[len(plan.Route)-1]), p.planColor(plan))
			p.addArrowhead(plan.Route, p.planColor(plan))
		}
	}
}

// addReach widens the part of a route that is covered in this turn, and puts a plate where it ends.
func (p picture) addReach(plan *Plan, color mesh.Color) {
	if len(plan.Reach) < 2 {
		return
	}
	width := float32(reachWidth)
	if plan.Kind == Sprint {
		width = sprintWidth
	}
	p.addRoute(plan.Reach, color, width, width+4)
	if plan.Kind == Sprint {
		p.addChevrons(plan.Reach)
	}
	team := p.View.Figure(plan.Seat).Team
	end := p.Stand(plan.Reach[len(plan.Reach)-1])
	addPlate(&p.Frame.Marks, casing.Fade(0.7), end, 9.5*p.unit(end), team)
	addPlate(&p.Frame.Marks, color, end, 7*p.unit(end), team)
}

// addTarget rings the goal of a plan, widely enough to go round a sign that stands there. A ghost lights up instead.
func (p picture) addTarget(goal mgl32.Vec3, color mesh.Color) {
	const sides = 28
	opacity := p.clearOfGhosts(goal)
	if opacity == 0 {
		return
	}
	unit := p.unit(goal)
	p.Frame.Marks.Loop(mesh.Paint{Color: casing.Fade(0.75 * opacity)}, goal, targetRadius*unit, 8*unit, sides)
	p.Frame.Marks.Loop(mesh.Paint{Color: color.Fade(opacity)}, goal, targetRadius*unit, 4*unit, sides)
}

// addArrowhead points along a path at the ring round its end, or from farther back at a ghost there.
// It shrinks away on a path that is too short for it.
func (p picture) addArrowhead(path district.Path, color mesh.Color) {
	const length, halfWidth, casingGrowth, ghostGap = 23, 13, 1.35, 14
	if len(path) < 2 {
		return
	}
	goal := p.Stand(path[len(path)-1])
	unit := p.unit(goal)
	gap := targetRadius + ghostGap*(1-p.clearOfGhosts(goal))
	whole := mesh.Metres(lengthOf(path))
	beforeEnd := func(units float32) mgl32.Vec3 {
		location, _ := locationAlong(path, district.Length(max(whole-units*unit, 0)*float32(district.Metre)))
		return p.Stand(location)
	}
	size := min((whole/unit-gap)/(2*length), 1)
	if size <= 0 {
		return
	}
	tip, base := beforeEnd(gap), beforeEnd(gap+length*size)
	bearing := mesh.BearingOf(tip.Sub(base))
	middle := base.Add(tip.Sub(base).Mul(1.0 / 3))
	ahead := mesh.Bearing(bearing).Mul(length * size * unit / 3)
	right := mesh.Bearing(bearing + math.Pi/2).Mul(halfWidth * size * unit)
	corners := []mgl32.Vec3{ahead.Mul(2), ahead.Add(right).Mul(-1), right.Sub(ahead), ahead.Mul(2)}
	addFan(&p.Frame.Marks, casing.Fade(0.85), middle, corners, casingGrowth)
	addFan(&p.Frame.Marks, color, middle, corners, 1)
	p.Avoid(p.BoxAround(middle, middle.Add(ahead), halfWidth*size*unit))
}

// addFan lays a polygon whose corners are offsets from its middle. As in a disc, U runs to 1 at the rim, which smooths it.
func addFan(marks *mesh.Mesh, color mesh.Color, middle mgl32.Vec3, corners []mgl32.Vec3, scale float32) {
	first := marks.Add(middle, mesh.Up, mgl32.Vec2{}, mesh.Paint{Color: color})
	for i, corner := range corners {
		last := marks.Add(middle.Add(corner.Mul(scale)), mesh.Up, mgl32.Vec2{1, 0}, mesh.Paint{Color: color})
		if i > 0 {
			marks.Join(first, last-1, last)
		}
	}
}

// addStuds strings diamonds along a Shadow's route, whose orange the colour-blind would take for the gold of the player's own.
// They keep their places on the land, and every other one shrinks away as the camera rises.
func (p picture) addStuds(path district.Path, team engine.Team) {
	const leastSpacing, radius = 22, 5.8
	if team != shadows.Shadows || len(path) < 2 {
		return
	}
	unit := p.unit(p.Camera.Target)
	doublings, toNext := math.Modf(math.Log2(float64(max(leastSpacing*unit, 1))))
	step := district.Metre << (int(doublings) + 1)
	length := lengthOf(path)
	for along := step; along < length; along += step {
		size := radius * unit
		if isOdd := along/step%2 == 1; isOdd {
			size *= min(4*(1-float32(toNext)), 1)
		}
		location, _ := locationAlong(path, along)
		addPlate(&p.Frame.Marks, paler(stage.TeamColor(team)), p.Stand(location), size, team)
	}
}

// addChevrons tells a sprint from a walk.
func (p picture) addChevrons(path district.Path) {
	const spacing, barb = 13, 5.5
	unit := p.unit(p.Camera.Target)
	step := max(district.Length(spacing*unit*float32(district.Metre)), district.Metre)
	length := lengthOf(path)
	for along := step; along < length; along += step {
		location, ahead := locationAlong(path, along)
		tip := p.Stand(location)
		bearing := mesh.BearingOf(mesh.Ground(ahead))
		back := func(side float32) mgl32.Vec3 { return tip.Sub(mesh.Bearing(bearing + 0.8*side).Mul(barb * unit)) }
		p.Frame.Marks.Ribbon(mesh.Paint{Color: casing}, []mgl32.Vec3{back(-1), tip, back(1)}, 2.4*unit)
	}
}

func (p picture) addThrow(plan *Plan) {
	if plan.Receiver == "" {
		return
	}
	giver, receiver := p.View.Figure(plan.Seat).Location, p.View.Figure(plan.Receiver).Location
	if giver != nil && receiver != nil {
		from, to := p.Stand(*giver), p.Stand(*receiver)
		p.addFlight(flightLine(from, to, throwHeight(from, to), 1), stage.Gold)
	}
}

// offerGlyphs has one for each kind of plan that ends on a spot of its own.
var offerGlyphs = map[PlanKind]glyph{Hide: doorGlyph, Climb: roofGlyph}

// addChoices signs the hideouts and landings that are planned, and the targets that are on offer.
func (p picture) addChoices() {
	if p.Planning == nil || p.inMotion() {
		return
	}
	for _, plan := range p.Planning.all() {
		if (plan.Kind == Hide || plan.Kind == Climb) && len(plan.Route) > 0 {
			s := sign{glyph: offerGlyphs[plan.Kind], color: p.planColor(plan), radius: 10, opacity: 1, loud: true}
			p.addSign(s, p.Stand(plan.Route[len(plan.Route)-1]))
		}
	}
	for _, offer := range p.Planning.Offers {
		at := p.Stand(offer.At)
		s := sign{glyph: offerGlyphs[offer.Kind], color: stage.White, radius: 9, opacity: 1, loud: true}
		if offer.Lit {
			s.color = stage.Gold
			s.radius = 12
		}
		if offer.Kind == Pass {
			// A sign would be lost under the receiver.
			p.Frame.Marks.Loop(mesh.Paint{Color: s.color}, at, p.Enlargement(at), 4*p.unit(at), 28)
		} else {
			p.addSign(s, at)
		}
	}
}

// addRoute draws a path on a dark casing, with a pale core that outshines the lamps for those who see little of its colour. That should
// be opaque, or two routes along one street would mix into a third.
func (p picture) addRoute(path district.Path, color mesh.Color, width, casedWidth float32) {
	if len(path) > 1 {
		casedWidth *= p.unit(p.Camera.Target)
		p.Frame.Marks.Ribbon(mesh.Paint{Color: casing.Fade(0.75)}, p.lineOn(path, casedWidth), casedWidth)
		p.addLine(path, color, width)
		p.addLine(path, paler(paler(color)), coreWidth)
	}
}

// addLine draws a path on the land, dashed where it is under cover.
func (p picture) addLine(path district.Path, color mesh.Color, width float32) {
	unit := p.unit(p.Camera.Target)
	isCovered := func(i int) bool { return p.Town.Ways.Into(path, i).Kind.IsCovered() }
	for len(path) > 1 {
		covered := isCovered(1)
		end := 1
		for end+1 < len(path) && isCovered(end+1) == covered {
			end++
		}
		line := p.lineOn(path[:end+1], width*unit)
		if covered {
			dashes{width: width, length: 4, gap: 5}.draw(&p.Frame.Marks, color, line, unit)
		} else {
			p.Frame.Marks.Ribbon(mesh.Paint{Color: color}, line, width*unit)
		}
		path = path[end:]
	}
}

// lineOn follows a path over the land, closely enough for a ribbon of a width.
func (p picture) lineOn(path district.Path, width float32) []mgl32.Vec3 {
	const closest = 3
	spacing := district.Length(max(2*width, closest)) * district.Metre
	line := []mgl32.Vec3{p.Stand(path[0])}
	for i := 1; i < len(path); i++ {
		from, to := path[i-1].Point, path[i].Point
		pieces := max(from.Distance(to)/spacing, 1)
		for piece := range pieces {
			line = append(line, p.Stand(district.Location{Point: from.Toward(to, piece+1, pieces), Level: path[i].Level}))
		}
	}
	return line
}
