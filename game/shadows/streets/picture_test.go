package streets_test

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/shadows/outlook"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/sky"
	"stiny/tools/testenv"
)

var (
	size = image.Pt(640, 400)
	// middle is that of the test grid.
	middle = mesh.Ground(shadowstest.Spot(450, 450))
)

// photographer draws an instant in one district, at the tests' size.
type photographer func(streets.Instant, render.Quality) (*image.RGBA, *stage.Picture)

func photographerIn(t *testing.T, d *district.District) photographer {
	return photographerOn(t, newStage(t), d, func(*render.Frame) {})
}

func photographerOn(t *testing.T, s *stage.Stage, d *district.District, change func(*render.Frame)) photographer {
	return func(instant streets.Instant, quality render.Quality) (*image.RGBA, *stage.Picture) {
		instant.District = d
		instant.Size = size
		instant.Scale = 1
		img, picture, err := s.Photograph(altered{instant, change}, quality)
		if err != nil {
			t.Fatal(err)
		}
		return img, picture
	}
}

// square takes its corners in metres.
func square(low, high district.Length) district.Ring {
	spot := shadowstest.Spot
	return district.Ring{spot(low, low), spot(high, low), spot(high, high), spot(low, high)}
}

func colorAt(img *image.RGBA, c camera.Camera, at mgl32.Vec3) color.RGBA {
	pixel, _ := c.Project(at, size)
	return img.RGBAAt(int(pixel.X()), int(pixel.Y()))
}

func brightness(c color.RGBA) int { return int(c.R) + int(c.G) + int(c.B) }

func TestShadowsFallAwayFromTheSun(t *testing.T) {
	plan := shadowstest.Grid().Plan
	tower := district.Building{Outline: district.Polygon{square(440, 460)}, Height: 30 * district.Metre}
	plan.Buildings = []district.Building{tower}
	plan.Grounds = []district.Ground{{Cover: district.Paving, Outline: district.Polygon{square(300, 600)}}}
	s := newStage(t)
	draw := photographerOn(t, s, testenv.Must(district.New(plan)), func(frame *render.Frame) { frame.Light = s.LowSun() })

	sunward := mgl32.Vec3{sky.ToSun.X(), 0, sky.ToSun.Z()}.Normalize().Mul(35)
	c := camera.Camera{Target: middle, Pitch: 1.4, Distance: 220}
	for _, quality := range []render.Quality{render.Low, render.Medium, render.High} {
		img, _ := draw(streets.Instant{Camera: c}, quality)
		lit := colorAt(img, c, middle.Add(sunward))
		shaded := colorAt(img, c, middle.Sub(sunward))
		if brightness(shaded) > brightness(lit)*8/10 || shaded.B <= shaded.R {
			t.Errorf("%s: %v in the sun and %v behind the tower", quality, lit, shaded)
		}
		if !img.Opaque() {
			t.Errorf("%s: the picture has holes", quality)
		}
	}
}

func TestTheGroundKeepsItsToneWhenThePictureSharpens(t *testing.T) {
	plan := shadowstest.Grid().Plan
	plan.Buildings = nil
	plan.Grounds = []district.Ground{{Cover: district.Paving, Outline: district.Polygon{square(0, 900)}}}
	draw := photographerIn(t, testenv.Must(district.New(plan)))

	meanBrightness := func(distance float32, quality render.Quality) int {
		c := camera.Camera{Target: middle, Pitch: 1.4, Distance: distance}
		img, _ := draw(streets.Instant{Camera: c}, quality)
		var sum, samples int
		for x := float32(-20); x < 20; x += 2 {
			for z := float32(-20); z < 20; z += 2 {
				sum += brightness(colorAt(img, c, middle.Add(mgl32.Vec3{x, 0, z})))
				samples++
			}
		}
		return sum / samples
	}
	for _, distance := range []float32{120, 150, 220, 300, 700} {
		moving := meanBrightness(distance, render.Low)
		resting := meanBrightness(distance, render.High)
		if 100*max(moving, resting) > 115*min(moving, resting) {
			t.Errorf("from %v m the brightness goes from %d to %d", distance, moving, resting)
		}
	}
}

func TestAnUnseenShadowIsNotDrawn(t *testing.T) {
	d := shadowstest.Grid()
	draw := photographerIn(t, d)
	game := shadowstest.Deal(d, 0)
	ela := mesh.Ground(d.PointOf(game.Character("ela").Position)).Add(mesh.Up)
	c := camera.Camera{Target: ela, Pitch: 0.3, Distance: 8}
	empty, _ := draw(streets.Instant{Camera: c}, render.Low)

	knowsWhereSheIs := map[engine.SeatID]bool{engine.Spectator: true, "hugo": true, "ada": false}
	for viewer, knows := range knowsWhereSheIs {
		img, picture := draw(streets.Instant{Camera: c, View: game.View(viewer)}, render.Low)
		drawn := colorAt(img, c, ela) != colorAt(empty, c, ela)
		named := slices.ContainsFunc(picture.Labels, func(label stage.Label) bool { return label.Seat == "ela" })
		if drawn != knows || named != knows {
			t.Errorf("for %q she is drawn: %v, and named: %v", viewer, drawn, named)
		}
	}
}

// withForecast shows a view as a player's screen does, with a walk to an exit planned between turns.
func withForecast(instant streets.Instant, d *district.District, view *shadows.View) streets.Instant {
	instant.View = view
	if instant.Before == nil && view.Choice != nil {
		exit := engine.Target(d.PlacesThatAre(district.Exit)[0].ID)
		walk := view.PreviewWalk(d, view.Situation.Rules, exit, shadows.Gait{})
		plan := streets.Plan{Seat: view.Viewer, Route: walk.Route, Reach: walk.Reach}
		instant.Planning = &streets.Planning{Selected: view.Viewer, Plans: []streets.Plan{plan}}
	}
	instant.Thinking = streets.Think(nil, outlook.Of(cmp.Or(instant.Before, view)), instant.Planning, streets.Attention{})
	return instant
}

func TestHiddenStateChangesNoPixelOfAHumansPicture(t *testing.T) {
	const seed engine.Seed = 4
	d := shadowstest.Levels()
	draw := photographerIn(t, d)
	game := shadowstest.DealUnder(shadows.Night(), d, seed)
	game.Character("ela").Position = shadowstest.On(d, -1, 700, 250)
	game.Character("hugo").Position = shadowstest.On(d, 1, 400, 250)
	game.Character("viktor").Position = shadowstest.On(d, district.OnGround, 700, 250)
	dice := seed.Dice("test", 0)
	seats := game.Seats()
	c := streets.Instant{District: d, Size: size}.Overview(image.Rectangle{Max: size})
	for game.Outcome() == nil {
		seat := seats[game.Turn()%len(seats)].ID
		before := game.View(seat)
		game.Resolve(shadowstest.RandomDecisions(game, dice))
		twin := shadowstest.Redraw(game, seat, dice)
		atRest := streets.Instant{Camera: c, Rules: &game.Rules}
		inMotion := streets.Instant{Camera: c, Rules: &game.Rules, Before: before, Progress: 0.5}
		for _, instant := range []streets.Instant{atRest, inMotion} {
			want, wantPicture := draw(withForecast(instant, d, game.View(seat)), render.Low)
			got, gotPicture := draw(withForecast(instant, d, twin.View(seat)), render.Low)
			if !bytes.Equal(got.Pix, want.Pix) || !slices.Equal(gotPicture.Labels, wantPicture.Labels) {
				t.Fatalf("turn %d: %s sees a difference", game.State.Played, seat)
			}
		}
	}
}

func TestACourtyardIsOpenToTheSky(t *testing.T) {
	hole := square(435, 465)
	slices.Reverse(hole)
	plan := shadowstest.Grid().Plan
	plan.Buildings = []district.Building{{
		Outline:   district.Polygon{square(420, 480), hole},
		Height:    6 * district.Metre,
		Roof:      district.Flat,
		RoofPaint: 0xff0000,
	}}
	plan.Grounds = []district.Ground{{Cover: district.Water, Outline: district.Polygon{square(410, 490)}}}
	draw := photographerIn(t, testenv.Must(district.New(plan)))

	for _, distance := range []float32{110, 600} {
		c := camera.Camera{Target: middle, Pitch: 1.5, Distance: distance}
		img, _ := draw(streets.Instant{Camera: c}, render.Low)
		yard := colorAt(img, c, middle)
		roof := colorAt(img, c, middle.Add(mgl32.Vec3{22, 6, 0}))
		if yard.R > yard.B || roof.R < 2*roof.B {
			t.Errorf("from %v m the courtyard is %v and the roof %v", distance, yard, roof)
		}
	}
}

func TestARoadNeverFlickersAgainstTheGround(t *testing.T) {
	plan := shadowstest.Grid().Plan
	plan.Buildings = nil
	line := []district.Point{shadowstest.Spot(450, 0), shadowstest.Spot(450, 900)}
	plan.Roads = []district.Road{{Class: district.Highway, Width: 24 * district.Metre, Lanes: 1, Line: line}}
	plan.Grounds = []district.Ground{{Cover: district.Pitch, Outline: district.Polygon{square(0, 900)}}}
	lampsOff := func(frame *render.Frame) { frame.Light.Lamps = 0 }
	draw := photographerOn(t, newStage(t), testenv.Must(district.New(plan)), lampsOff)

	redness := func(c color.RGBA) float32 { return float32(c.R) / float32(c.B) }
	for i := range 24 {
		c := camera.Camera{Target: middle, Yaw: float32(i) * 0.013, Pitch: 0.3 + float32(i%3)*0.4, Distance: 80 + float32(i*i)*3}
		img, _ := draw(streets.Instant{Camera: c}, render.Low)
		for along := float32(-20); along <= 20; along += 4 {
			road := colorAt(img, c, middle.Add(mgl32.Vec3{0, 0, along}))
			clay := colorAt(img, c, middle.Add(mgl32.Vec3{24, 0, along}))
			if redness(clay) < 1.2*redness(road) {
				t.Fatalf("%+v: the road is %v and the clay beside it %v", c, road, clay)
			}
		}
	}
}

func TestNightIsDarkerThanDuskButCanBeRead(t *testing.T) {
	d := builtin.Practice()
	draw := photographerIn(t, d)
	c := streets.Instant{District: d, Size: size}.Overview(image.Rectangle{Max: size})
	meanChannel := func(dusk float32) int {
		img, _ := draw(streets.Instant{Camera: c, Dusk: dusk}, render.Low)
		sum := 0
		for y := range size.Y {
			for x := range size.X {
				sum += brightness(img.RGBAAt(x, y))
			}
		}
		return sum / (3 * size.X * size.Y)
	}
	early := meanChannel(0)
	late := meanChannel(1)
	if late >= early*9/10 || late < 25 {
		t.Errorf("the mean brightness goes from %d to %d", early, late)
	}
}
