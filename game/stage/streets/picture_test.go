package streets_test

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/city"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/tools/testenv"
)

var size = image.Pt(640, 400)

func studio(t *testing.T, d *district.District) func(stage.Moment) (*image.RGBA, *stage.Picture) {
	renderer, err := render.New()
	if err != nil {
		testenv.Lack(t, "OpenGL 3.3: "+err.Error())
	}
	t.Cleanup(renderer.Close)
	if err := renderer.SetWorld(city.Build(d)); err != nil {
		t.Fatal(err)
	}
	return func(m stage.Moment) (*image.RGBA, *stage.Picture) {
		m.District, m.Size, m.Scale = d, size, 1
		img, picture := image.NewRGBA(image.Rectangle{Max: size}), stage.Compose(m)
		testenv.Must(renderer.Draw(&picture.Frame, img))
		return img, picture
	}
}

func colorAt(img *image.RGBA, c camera.Camera, at mgl32.Vec3) color.RGBA {
	pixel, _ := c.Project(at, size)
	return img.RGBAAt(int(pixel[0]), int(pixel[1]))
}

func brightness(c color.RGBA) int { return int(c.R) + int(c.G) + int(c.B) }

func TestShadowsFallAwayFromTheSun(t *testing.T) {
	plan := shadowstest.Grid().Plan
	square := func(low, high district.Length) district.Polygon {
		s := shadowstest.Spot
		return district.Polygon{{s(low, low), s(high, low), s(high, high), s(low, high)}}
	}
	plan.Buildings = []district.Building{{Outline: square(440, 460), Height: 30 * district.Metre}}
	plan.Grounds = []district.Ground{{Cover: district.Paving, Outline: square(300, 600)}}
	draw, tower := studio(t, testenv.Must(district.New(plan))), mesh.Ground(shadowstest.Spot(450, 450))
	sunward := mgl32.Vec3{render.ToSun[0], 0, render.ToSun[2]}.Normalize().Mul(35)
	for _, quality := range []render.Quality{render.Low, render.Medium, render.High} {
		c := camera.Camera{Target: tower, Pitch: 1.4, Distance: 220}
		img, _ := draw(stage.Moment{Camera: c, Quality: quality})
		if lit, shaded := colorAt(img, c, tower.Add(sunward)), colorAt(img, c, tower.Sub(sunward)); brightness(shaded) > brightness(lit)*8/10 || shaded.B <= shaded.R {
			t.Errorf("%s: %v in the sun and %v behind the tower", quality, lit, shaded)
		}
		if !img.Opaque() {
			t.Errorf("%s: the picture has holes", quality)
		}
	}
}

func TestAnUnseenShadowIsNotDrawn(t *testing.T) {
	d := shadowstest.Grid()
	draw, g := studio(t, d), shadowstest.Deal(d, 0)
	ela := mesh.Ground(d.PointOf(g.Character("ela").Position)).Add(mesh.Up)
	c := camera.Camera{Target: ela, Pitch: 0.3, Distance: 8}
	empty, _ := draw(stage.Moment{Camera: c})
	for viewer, drawn := range map[engine.SeatID]bool{shadows.Spectator: true, "hugo": true, "ada": false} {
		img, picture := draw(stage.Moment{Camera: c, View: g.View(viewer)})
		named := slices.ContainsFunc(picture.Labels, func(l stage.Label) bool { return l.Seat == "ela" })
		if seen := colorAt(img, c, ela) != colorAt(empty, c, ela); seen != drawn || named != drawn {
			t.Errorf("for %q she is drawn: %v, and named: %v", viewer, seen, named)
		}
	}
}

func TestHiddenStateChangesNoPixelOfAHumansPicture(t *testing.T) {
	d := shadowstest.Grid()
	draw, g, dice := studio(t, d), shadowstest.Deal(d, 4), engine.Seed(4).Dice("test", 0)
	c := stage.Overview(d, image.Rectangle{Max: size}, size)
	for g.Outcome() == nil {
		seat := g.Seats()[g.Turn()%6].ID
		before := g.View(seat)
		g.Resolve(shadowstest.RandomDecisions(g, dice))
		twin := shadowstest.Redraw(g, seat, dice)
		for _, m := range []stage.Moment{{Camera: c}, {Camera: c, Before: before, Progress: 0.5}} {
			m.View = g.View(seat)
			want, wantPicture := draw(m)
			m.View = twin.View(seat)
			if got, picture := draw(m); !bytes.Equal(got.Pix, want.Pix) || !slices.Equal(picture.Labels, wantPicture.Labels) {
				t.Fatalf("turn %d: %s sees a difference", g.State.Played, seat)
			}
		}
	}
}
