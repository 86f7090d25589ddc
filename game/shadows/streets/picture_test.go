package streets_test

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/sky"
	"stiny/tools/testenv"
)

var size = image.Pt(640, 400)

func studio(t *testing.T, d *district.District) func(streets.Moment, render.Quality) (*image.RGBA, *stage.Picture) {
	s, err := stage.New(content.Home(t.TempDir()))
	if err != nil {
		testenv.Lack(t, "OpenGL 3.3: "+err.Error())
	}
	t.Cleanup(s.Close)
	return func(m streets.Moment, quality render.Quality) (*image.RGBA, *stage.Picture) {
		m.District, m.Size, m.Scale = d, size, 1
		img, picture, err := s.Photograph(m, quality)
		if err != nil {
			t.Fatal(err)
		}
		return img, picture
	}
}

func square(low, high district.Length) district.Ring {
	s := shadowstest.Spot
	return district.Ring{s(low, low), s(high, low), s(high, high), s(low, high)}
}

func colorAt(img *image.RGBA, c camera.Camera, at mgl32.Vec3) color.RGBA {
	pixel, _ := c.Project(at, size)
	return img.RGBAAt(int(pixel[0]), int(pixel[1]))
}

func brightness(c color.RGBA) int { return int(c.R) + int(c.G) + int(c.B) }

func TestShadowsFallAwayFromTheSun(t *testing.T) {
	plan := shadowstest.Grid().Plan
	plan.Buildings = []district.Building{{Outline: district.Polygon{square(440, 460)}, Height: 30 * district.Metre}}
	plan.Grounds = []district.Ground{{Cover: district.Paving, Outline: district.Polygon{square(300, 600)}}}
	draw, tower := studio(t, testenv.Must(district.New(plan))), mesh.Ground(shadowstest.Spot(450, 450))
	sunward := mgl32.Vec3{sky.ToSun[0], 0, sky.ToSun[2]}.Normalize().Mul(35)
	for _, quality := range []render.Quality{render.Low, render.Medium, render.High} {
		c := camera.Camera{Target: tower, Pitch: 1.4, Distance: 220}
		img, _ := draw(streets.Moment{Camera: c}, quality)
		if lit, shaded := colorAt(img, c, tower.Add(sunward)), colorAt(img, c, tower.Sub(sunward)); brightness(shaded) > brightness(lit)*8/10 || shaded.B <= shaded.R {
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
	draw, middle := studio(t, testenv.Must(district.New(plan))), mesh.Ground(shadowstest.Spot(450, 450))
	tone := func(distance float32, quality render.Quality) (sum int) {
		c := camera.Camera{Target: middle, Pitch: 1.4, Distance: distance}
		img, _ := draw(streets.Moment{Camera: c}, quality)
		for i := range 400 {
			sum += brightness(colorAt(img, c, middle.Add(mgl32.Vec3{float32(i%20*2 - 20), 0, float32(i/20*2 - 20)})))
		}
		return sum / 400
	}
	for _, distance := range []float32{120, 150, 220, 300, 700} {
		if moving, resting := tone(distance, render.Low), tone(distance, render.High); 100*max(moving, resting) > 115*min(moving, resting) {
			t.Errorf("from %v m the brightness goes from %d to %d", distance, moving, resting)
		}
	}
}

func TestAnUnseenShadowIsNotDrawn(t *testing.T) {
	d := shadowstest.Grid()
	draw, g := studio(t, d), shadowstest.Deal(d, 0)
	ela := mesh.Ground(d.PointOf(g.Character("ela").Position)).Add(mesh.Up)
	c := camera.Camera{Target: ela, Pitch: 0.3, Distance: 8}
	empty, _ := draw(streets.Moment{Camera: c}, render.Low)
	for viewer, drawn := range map[engine.SeatID]bool{engine.Spectator: true, "hugo": true, "ada": false} {
		img, picture := draw(streets.Moment{Camera: c, View: g.View(viewer)}, render.Low)
		named := slices.ContainsFunc(picture.Labels, func(l stage.Label) bool { return l.Seat == "ela" })
		if seen := colorAt(img, c, ela) != colorAt(empty, c, ela); seen != drawn || named != drawn {
			t.Errorf("for %q she is drawn: %v, and named: %v", viewer, seen, named)
		}
	}
}

func TestHiddenStateChangesNoPixelOfAHumansPicture(t *testing.T) {
	d := shadowstest.Grid()
	draw, g, dice := studio(t, d), shadowstest.DealUnder(shadows.Night(), d, 4), engine.Seed(4).Dice("test", 0)
	c := streets.Overview(d, image.Rectangle{Max: size}, size)
	for g.Outcome() == nil {
		seat := g.Seats()[g.Turn()%6].ID
		before := g.View(seat)
		g.Resolve(shadowstest.RandomDecisions(g, dice))
		twin := shadowstest.Redraw(g, seat, dice)
		// Sounds, photos and the director all go by the highlight.
		if streets.HighlightOf(g.View(seat)) != streets.HighlightOf(twin.View(seat)) {
			t.Fatalf("turn %d: %s has another highlight", g.State.Played, seat)
		}
		for _, m := range []streets.Moment{{Camera: c}, {Camera: c, Before: before, Progress: 0.5}} {
			m.View = g.View(seat)
			want, wantPicture := draw(m, render.Low)
			m.View = twin.View(seat)
			if got, picture := draw(m, render.Low); !bytes.Equal(got.Pix, want.Pix) || !slices.Equal(picture.Labels, wantPicture.Labels) {
				t.Fatalf("turn %d: %s sees a difference", g.State.Played, seat)
			}
		}
	}
}

func TestACourtyardIsOpenToTheSky(t *testing.T) {
	plan, hole := shadowstest.Grid().Plan, square(435, 465)
	slices.Reverse(hole)
	plan.Buildings = []district.Building{{Outline: district.Polygon{square(420, 480), hole}, Height: 6 * district.Metre, Roof: district.Flat, RoofPaint: 0xff0000}}
	plan.Grounds = []district.Ground{{Cover: district.Water, Outline: district.Polygon{square(410, 490)}}}
	draw, middle := studio(t, testenv.Must(district.New(plan))), mesh.Ground(shadowstest.Spot(450, 450))
	for _, distance := range []float32{110, 600} {
		c := camera.Camera{Target: middle, Pitch: 1.5, Distance: distance}
		img, _ := draw(streets.Moment{Camera: c}, render.Low)
		if yard, roof := colorAt(img, c, middle), colorAt(img, c, middle.Add(mgl32.Vec3{22, 6})); yard.R > yard.B || roof.R < 2*roof.B {
			t.Errorf("from %v m the courtyard is %v and the roof %v", distance, yard, roof)
		}
	}
}

func TestARoadNeverFlickersAgainstTheGround(t *testing.T) {
	plan := shadowstest.Grid().Plan
	plan.Buildings = nil
	plan.Roads = []district.Road{{Class: district.Highway, Width: 24 * district.Metre, Lanes: 1, Line: []district.Point{shadowstest.Spot(450, 0), shadowstest.Spot(450, 900)}}}
	plan.Grounds = []district.Ground{{Cover: district.Pitch, Outline: district.Polygon{square(0, 900)}}}
	draw, middle := studio(t, testenv.Must(district.New(plan))), mesh.Ground(shadowstest.Spot(450, 450))
	red := func(c color.RGBA) bool { return int(c.R) > int(c.B)*13/10 }
	for i := range 24 {
		c := camera.Camera{Target: middle, Yaw: float32(i) * 0.013, Pitch: 0.3 + float32(i%3)*0.4, Distance: 80 + float32(i*i)*3}
		img, _ := draw(streets.Moment{Camera: c}, render.Low)
		for along := float32(-20); along <= 20; along += 4 {
			if road, ground := colorAt(img, c, middle.Add(mgl32.Vec3{0, 0, along})), colorAt(img, c, middle.Add(mgl32.Vec3{24, 0, along})); red(road) || !red(ground) {
				t.Fatalf("%+v: the road is %v and the clay beside it %v", c, road, ground)
			}
		}
	}
}

func TestNightIsDarkerThanDuskButCanBeRead(t *testing.T) {
	d := builtin.Practice()
	draw, c := studio(t, d), streets.Overview(d, image.Rectangle{Max: size}, size)
	mean := func(dusk float32) (sum int) {
		img, _ := draw(streets.Moment{Camera: c, Dusk: dusk}, render.Low)
		for _, value := range img.Pix {
			sum += int(value)
		}
		return (4*sum/len(img.Pix) - 255) / 3
	}
	if early, late := mean(0), mean(1); late >= early*8/10 || late < 25 {
		t.Errorf("the mean brightness goes from %d to %d", early, late)
	}
}
