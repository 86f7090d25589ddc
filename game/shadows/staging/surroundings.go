package staging

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/game/stage"
	"stiny/scene/city"
	"stiny/scene/mesh"
)

// surroundings knows what stands near an act, and so where people have room and what a camera can see.
type surroundings struct {
	town    *stage.Town
	centre  vec
	columns []column
	glow    backdropGlow
	// light is what [lightOn] says of the centre.
	light    vec
	backdrop Backdrop
}

// column is the space that something fills, between two heights.
type column struct {
	at                  vec
	radius, bottom, top float32
}

// surroundingsReach is beyond any mark or camera.
const surroundingsReach = 26

func surroundingsOf(town *stage.Town, centre vec) *surroundings {
	s := &surroundings{town: town, centre: centre, glow: glowAround(centre, town.Lamps), light: lightOn(centre, town.Lamps)}
	var props []city.Prop
	for _, prop := range town.Props {
		if mesh.LevelDistance(prop.At, centre) < surroundingsReach && !s.isLandmark(prop) {
			s.addProp(prop)
			props = append(props, prop)
		}
	}
	s.backdrop = BackdropOf(props)
	for _, place := range town.District.Places {
		if mesh.LevelDistance(mesh.Ground(town.District.Nodes[place.Node]), centre) < surroundingsReach {
			landmarks := LandmarksOf(town, place).columns()
			s.columns = append(s.columns, landmarks...)
			s.backdrop.outlines = append(s.backdrop.outlines, landmarks...)
		}
	}
	return s
}

// isLandmark is true of a prop that only keeps the room for one.
func (s *surroundings) isLandmark(prop city.Prop) bool {
	return prop.Kind == city.FurnitureProp && slices.ContainsFunc(s.town.District.Places, s.reserves(prop.At))
}

func columnAt(foot vec, radius, bottom, top float32) column {
	return column{at: foot, radius: radius, bottom: foot.Y() + bottom, top: foot.Y() + top}
}

func (s *surroundings) addProp(prop city.Prop) {
	const underground = -1
	solid := columnAt(prop.At, prop.Radius, underground, 5)
	switch prop.Kind {
	case city.FenceProp:
		// The props of a fence stand apart, and this closes the gaps.
		solid = columnAt(prop.At, 0.7, underground, 1.9)
	case city.CarProp:
		solid = columnAt(prop.At, 1.1, underground, 1.5)
	case city.TreeProp:
		s.columns = append(s.columns, columnAt(prop.At, 0.85*prop.CrownRadius, prop.CrownBase, 16))
	case city.ShrubProp:
		solid = columnAt(prop.At, 1.2*prop.Radius, underground, 2.4*prop.Radius)
	case city.LowProp:
		solid = columnAt(prop.At, prop.Radius, underground, 1)
	case city.FurnitureProp:
		// A bench is longer than the room that it claims.
		solid.radius *= 1.4
	}
	s.columns = append(s.columns, solid)
}

func (c column) contains(at vec, margin float32) bool {
	return at.Y() > c.bottom && at.Y() < c.top && mesh.LevelDistance(at, c.at) < c.radius+margin
}

// cuts reports whether a line runs through the column.
func (c column) cuts(from, to vec) bool {
	isBeside := func(axis int) bool {
		return c.at[axis]+c.radius < min(from[axis], to[axis]) || c.at[axis]-c.radius > max(from[axis], to[axis])
	}
	// Most columns are nowhere near.
	if isBeside(model.X) || isBeside(model.Z) {
		return false
	}
	way := mesh.AtHeight(to.Sub(from), 0)
	toAxis := mesh.AtHeight(c.at.Sub(from), 0)
	share := mgl32.Clamp(toAxis.Dot(way)/max(way.LenSqr(), 1e-6), 0, 1)
	return c.contains(model.Lerp(from, to, share), 0)
}

// isFilled reports whether a house or a column is within a margin of a point.
func (s *surroundings) isFilled(at vec, margin float32) bool {
	for _, offset := range []vec{{margin, 0, 0}, {-margin, 0, 0}, {0, 0, margin}, {0, 0, -margin}} {
		if s.town.Skyline.Contains(at.Add(offset)) {
			return true
		}
	}
	return slices.ContainsFunc(s.columns, func(c column) bool { return c.contains(at, margin) })
}

// with returns the surroundings with some more things in them.
func (s *surroundings) with(columns []column) *surroundings {
	fuller := *s
	fuller.columns = slices.Concat(s.columns, columns)
	return &fuller
}

// clashes counts those of some columns that would stand in something, or on another floor than a spot.
func (s *surroundings) clashes(columns []column, beside vec) int {
	const mostRise = 0.25
	count := 0
	for _, c := range columns {
		if mgl32.Abs(c.at.Y()-beside.Y()) > mostRise || s.isFilled(mesh.Raised(c.at, 0.5), c.radius/2) {
			count++
		}
	}
	return count
}

// bodyRadius is the room that someone needs beside a thing, whose column is already generous.
const bodyRadius = 0.22

// hasRoomFor reports whether someone can stand on a spot, having come from the last.
func (s *surroundings) hasRoomFor(feet, last vec) bool {
	const steepest, stair = 0.6, 0.2
	onSameFloor := mgl32.Abs(feet.Y()-last.Y()) <= steepest*mesh.LevelDistance(feet, last)+stair
	return onSameFloor && !s.isFilled(mesh.Raised(feet, 0.9), bodyRadius)
}

// leadsTo reports whether someone can walk straight from the centre to a spot.
func (s *surroundings) leadsTo(feet vec) bool {
	const step = 0.4
	steps := int(mesh.LevelDistance(s.centre, feet)/step) + 1
	last := s.centre
	for i := 1; i <= steps; i++ {
		next := s.town.Land.Floor(mesh.AtHeight(model.Lerp(s.centre, feet, float32(i)/float32(steps)), last.Y()))
		if mgl32.Abs(next.Y()-last.Y()) > step || s.town.Skyline.Contains(mesh.Raised(next, 1)) {
			return false
		}
		last = next
	}
	return mgl32.Abs(last.Y()-feet.Y()) < step
}

// sees reports whether nothing stands between an eye and a point.
func (s *surroundings) sees(eye, point vec) bool {
	const step = 0.25
	if slices.ContainsFunc(s.columns, func(c column) bool { return c.cuts(eye, point) }) {
		return false
	}
	steps := int(point.Sub(eye).Len()/step) + 1
	for i := range steps {
		if s.town.Skyline.Contains(model.Lerp(eye, point, float32(i)/float32(steps))) {
			return false
		}
	}
	return !s.town.Land.Hides(eye, point)
}
