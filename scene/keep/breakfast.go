package keep

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// placeSetting is what is laid before one chair. It is built about the middle of the table's top, for a chair to the north.
type placeSetting struct {
	mesh mesh.Mesh
	// dishes are what casts a shadow.
	dishes []dish
}

// dish is the room that something takes up on the table.
type dish struct {
	foot           vec
	radius, height float32
}

// lay adds something so many metres from the table's middle, and to the east.
func (s *placeSetting) lay(fromMiddle, east float32, build func(*mesh.Mesh)) {
	var thing mesh.Mesh
	build(&thing)
	low, high := thing.Bounds()
	foot := vec{east, 0, -fromMiddle}
	size := high.Sub(low)
	s.dishes = append(s.dishes, dish{foot: foot, radius: min(size.X(), size.Z()) / 2, height: high.Y()})
	s.mesh.Append(&thing, mesh.Placed(foot, 0, 1))
}

// placeSettings go round the table twice. Each has one guest's things, and two for the company.
var placeSettings = sync.OnceValue(func() []*placeSetting {
	foods := []func(*mesh.Mesh){addFruitBowl, addRyeLoaf, addCakeStand, addCheeseBoard, addPlait}
	drinks := []func(*mesh.Mesh){addTeapot, addHoneyPot, addJug}
	var settings []*placeSetting
	for i, food := range foods {
		s := &placeSetting{dishes: []dish{gobletBeforeChair, candleBesideChair}}
		s.lay(tableRadius-0.36, 0, addCover)
		s.lay(tableRadius-0.44, -0.27, addCup)
		s.lay(tableRadius-0.6, 0.15, addEgg)
		s.lay(1.1, 0, food)
		s.lay(1.3, 0.38, drinks[i%len(drinks)])
		settings = append(settings, s)
	}
	return settings
})

// AddBreakfast lays every place that is ahead of the frame's camera, whoever comes down, with the shadows that a sun gives it.
func AddBreakfast(frame *render.Frame, sun MorningSun) {
	settings := placeSettings()
	eye, forward := frame.Camera.Eye(), frame.Camera.Forward()
	for seat := range Seats {
		if Chair(seat).At.Sub(eye).Dot(forward) < -1 {
			continue
		}
		setting := settings[seat%len(settings)]
		at := mesh.Placed(tablesMiddle, seatBearing(seat), 1)
		frame.Life.Things = append(frame.Life.Things, render.Thing{Mesh: &setting.mesh, Place: at, Opacity: 1})
		for _, d := range setting.dishes {
			d.foot = mgl32.TransformCoordinate(d.foot, at)
			sun.addShadowOf(&frame.FloorMarks, d)
		}
	}
	sun.addShadowOfWindow(&frame.FloorMarks)
}

// addCover adds one guest's plate and cutlery. The guest sits to its north.
func addCover(m *mesh.Mesh) {
	addPlate(m, vec{}, 0.125)
	addCroissant(m, vec{0.01, 0.008, 0})
	for _, side := range mesh.BothSides {
		addBox(m, pewter, vec{0.16 * side, 0, -0.04}, vec{0.012, 0.006, 0.11})
		addBox(m, pewter, vec{0.16 * side, 0, 0.05}, vec{0.024, 0.004, 0.08})
	}
}

func addPlate(m *mesh.Mesh, foot vec, radius float32) {
	const sides = 18
	m.Lathe(china, foot, sides, mesh.Profile{{radius, 0.016}, {0.65 * radius, 0.008}, {0, 0.008}})
	m.Loop(blueGlaze, mesh.Raised(foot, 0.017), 0.96*radius, 0.09*radius, sides)
}

func addCup(m *mesh.Mesh) {
	const sides = 12
	addPlate(m, vec{}, 0.065)
	m.Lathe(china, vec{}, sides, mesh.Profile{{0.022, 0.008}, {0.038, 0.03}, {0.042, 0.07}, {0.042, 0.07}, {0.038, 0.06}})
	m.Lathe(blueGlaze, vec{}, sides, mesh.Profile{{0.0415, 0.052}, {0.0425, 0.061}})
	m.Disc(coffee, vec{0, 0.06, 0}, 0.039, sides)
	m.Pipe(china, 3, 0.005, vec{-0.04, 0.06, 0}, vec{-0.068, 0.05, 0}, vec{-0.036, 0.028, 0})
}

func addEgg(m *mesh.Mesh) {
	m.Lathe(pewter, vec{}, 8, mesh.Profile{{0.022, 0}, {0.008, 0.015}, {0.025, 0.042}})
	m.Lathe(eggshell, vec{}, 8, mesh.Profile{{0.023, 0.04}, {0.021, 0.058}, {0.012, 0.073}, {0, 0.078}})
}

func addTeapot(m *mesh.Mesh) {
	const sides = 16
	m.Lathe(china, vec{}, sides, mesh.Profile{{0.045, 0}, {0.074, 0.025}, {0.085, 0.06}, {0.074, 0.1}, {0.045, 0.125}})
	m.Lathe(blueGlaze, vec{}, sides, mesh.Profile{{0.083, 0.048}, {0.087, 0.06}, {0.083, 0.074}})
	m.Lathe(blueGlaze, vec{}, 10, mesh.Profile{{0.047, 0.123}, {0.01, 0.14}, {0.014, 0.155}, {0, 0.163}})
	m.Rod(china, vec{0.07, 0.045, 0}, vec{0.112, 0.075, 0}, 6, 0.022, 0.013)
	m.Rod(china, vec{0.11, 0.07, 0}, vec{0.14, 0.125, 0}, 6, 0.013, 0.007)
	addHandle(m, china, vec{-0.06, 0.105, 0}, vec{-0.075, 0.035, 0})
}

// addHoneyPot has a dipper in it.
func addHoneyPot(m *mesh.Mesh) {
	clay := glazed.WithColor(mesh.RGB(0x643414))
	m.Lathe(clay, vec{}, 12, mesh.Profile{{0.035, 0}, {0.055, 0.03}, {0.054, 0.06}, {0.038, 0.08}, {0.045, 0.092}, {0, 0.07}})
	m.Rod(sawnWood, vec{0, 0.07, 0}, vec{0.05, 0.15, 0}, 4, 0.005, 0.006)
}

func addJug(m *mesh.Mesh) {
	body := mesh.Profile{{0.045, 0}, {0.066, 0.035}, {0.068, 0.075}, {0.052, 0.125}, {0.034, 0.165}, {0.044, 0.205}, {0, 0.18}}
	m.Lathe(copper, vec{}, 16, body)
	addHandle(m, copper, vec{-0.036, 0.18, 0}, vec{-0.064, 0.06, 0})
}

// addHandle loops out to the west, between two points of a vessel.
func addHandle(m *mesh.Mesh, paint mesh.Paint, top, bottom vec) {
	m.Pipe(paint, 4, 0.007, top, top.Add(vec{-0.04, 0.008, 0}), top.Add(vec{-0.065, -0.02, 0}), bottom.Add(vec{-0.035, 0.018, 0}), bottom)
}
