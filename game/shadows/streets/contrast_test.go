package streets_test

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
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
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/weather"
	"stiny/tools/testenv"
)

// vision maps linear light to what someone sees of it.
type vision mgl32.Mat3

// visions has the model of Machado, Oliveira and Fernandes for those who lack red or green cones. Each line is a column.
var visions = map[string]vision{
	"full colour": vision(mgl32.Ident3()),
	"protanopia": {
		0.152, 0.115, -0.004,
		1.053, 0.786, -0.048,
		-0.205, 0.099, 1.052,
	},
	"deuteranopia": {
		0.367, 0.280, -0.012,
		0.861, 0.673, 0.043,
		-0.228, 0.047, 0.969,
	},
}

// linear has the light of each of a channel's values.
var linear = func() (light [256]float32) {
	for value := range light {
		light[value] = float32(math.Pow(float64(value)/255, 2.2))
	}
	return light
}()

func (v vision) sees(c color.RGBA) mgl32.Vec3 {
	return mgl32.Mat3(v).Mul3x1(mgl32.Vec3{linear[c.R], linear[c.G], linear[c.B]})
}

func (v vision) luminance(c color.RGBA) float32 {
	return v.sees(c).Dot(mgl32.Vec3{0.2126, 0.7152, 0.0722})
}

// contrast is the ratio of the guidelines for the web, which ask for 3 of a graphic and 4.5 of text.
func (v vision) contrast(light, dark color.RGBA) float32 {
	return (v.luminance(light) + 0.05) / (v.luminance(dark) + 0.05)
}

// blueness runs from 0 for yellow to 1 for blue, which is the one difference of hue that all three visions have.
func (v vision) blueness(c color.RGBA) float32 {
	return v.sees(c).Z() / (v.sees(c).Z() + v.luminance(c))
}

// ranked returns the colour that a share of some are darker than.
func (v vision) ranked(colors []color.RGBA, share float32) color.RGBA {
	slices.SortFunc(colors, func(a, b color.RGBA) int { return cmp.Compare(v.luminance(a), v.luminance(b)) })
	return colors[int(share*float32(len(colors)-1))]
}

func meanOf(colors []color.RGBA) color.RGBA {
	var red, green, blue int
	for _, c := range colors {
		red += int(c.R)
		green += int(c.G)
		blue += int(c.B)
	}
	return color.RGBA{R: uint8(red / len(colors)), G: uint8(green / len(colors)), B: uint8(blue / len(colors))}
}

// overlay is the pixels of something, and those that it covers.
type overlay struct {
	own, behind []color.RGBA
}

func overlayIn(t *testing.T, box image.Rectangle, with, without *image.RGBA) (o overlay) {
	t.Helper()
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if with.RGBAAt(x, y) != without.RGBAAt(x, y) {
				o.own = append(o.own, with.RGBAAt(x, y))
				o.behind = append(o.behind, without.RGBAAt(x, y))
			}
		}
	}
	if len(o.own) < 30 {
		t.Fatalf("only %d pixels are drawn in %v", len(o.own), box)
	}
	return o
}

// contrastIn compares its brighter third, which leaves out edges and casings, with the middle of what is behind it.
func (o overlay) contrastIn(v vision) float32 {
	return v.contrast(v.ranked(o.own, 0.7), v.ranked(o.behind, 0.5))
}

// altered is a scene whose frame is changed before it is drawn.
type altered struct {
	stage.Scene
	change func(*render.Frame)
}

func (a altered) Compose(s *stage.Stage) (*stage.Picture, error) {
	picture, err := a.Scene.Compose(s)
	if err == nil {
		a.change(&picture.Frame)
	}
	return picture, err
}

// nightScene is the start of a match from above, at the deepest night.
type nightScene struct {
	streets.Instant
	// plans has one for a detective and one for a Shadow.
	plans []streets.Plan
}

func nightSceneOn(d *district.District) nightScene {
	game := shadowstest.Deal(d, 0)
	scene := nightScene{Instant: streets.Instant{District: d, View: game.View(engine.Spectator), Dusk: 1, Size: size, Scale: 1}}
	scene.Camera = scene.Overview(image.Rectangle{Max: size}.Inset(50))
	start := func(seat engine.SeatID) district.NodeID { return game.Character(seat).Position.To }
	for _, pair := range [][2]engine.SeatID{{"ada", "hugo"}, {"ela", "viktor"}} {
		var route district.Path
		for node := range d.Way(start(pair[0]), start(pair[1])) {
			route = append(route, d.LocationOf(district.At(node)))
		}
		scene.plans = append(scene.plans, streets.Plan{Seat: pair[0], Route: route, Reach: route[:len(route)/2]})
	}
	return scene
}

func TestAtNightPeopleRoutesAndLabelsCanBeReadFromAboveInAnyVision(t *testing.T) {
	s := newStage(t)
	for name, open := range map[string]func(*testing.T) *district.District{
		"practice": func(*testing.T) *district.District { return builtin.Practice() },
		"oldtown":  func(*testing.T) *district.District { return builtin.OldTown() },
		"lhotka": func(t *testing.T) *district.District {
			return testenv.Must(content.Survey(testenv.Content(t, "maps/lhotka.osm.pbf"), content.MapOptions{})).District
		},
	} {
		t.Run(name, func(t *testing.T) {
			scene := nightSceneOn(open(t))
			for _, quality := range []render.Quality{render.Low, render.High} {
				for _, scene.Weather = range weather.All {
					t.Run(fmt.Sprint(quality, ",", scene.Weather), func(t *testing.T) { scene.checkReadable(t, s, quality) })
				}
			}
			// The town is brightest as a clear evening begins.
			scene.Dusk, scene.Weather = 0, weather.Clear
			t.Run("early", func(t *testing.T) { scene.checkReadable(t, s, render.Low) })
		})
	}
}

// nightReading is what has to be read in one picture.
type nightReading struct {
	people, routes map[string]overlay
	teams          map[string]engine.Team
	labels         []stage.Label
	boxes          overlay
}

// read draws the town once, and then each thing over it.
func (n nightScene) read(t *testing.T, s *stage.Stage, quality render.Quality) nightReading {
	draw := func(instant streets.Instant, change func(*render.Frame)) (*image.RGBA, *stage.Picture) {
		picture := testenv.Must(altered{instant, change}.Compose(s))
		frame := &picture.Frame
		frame.Quality = quality
		frame.KeepBackdrop = true
		frame.RoughEdges = true
		img := image.NewRGBA(image.Rectangle{Max: size})
		testenv.Must(s.Renderer.Draw(frame, img))
		return img, picture
	}
	nobody := func(frame *render.Frame) { frame.Figures = nil }
	nothing := func(frame *render.Frame) { frame.Figures, frame.Marks = nil, mesh.Mesh{} }
	// The first has smooth edges, unlike those that follow.
	draw(n.Instant, nothing)
	town, _ := draw(n.Instant, nothing)
	withoutPeople, _ := draw(n.Instant, nobody)
	whole, picture := draw(n.Instant, func(*render.Frame) {})
	reading := nightReading{people: map[string]overlay{}, routes: map[string]overlay{}, teams: map[string]engine.Team{}}
	for _, label := range picture.Labels {
		if label.Kind != stage.FigureLabel {
			continue
		}
		// The town is behind them, and not their own ring.
		person := overlayIn(t, label.Body, whole, withoutPeople)
		person.behind = overlayIn(t, label.Body, whole, town).behind
		reading.people[label.Text] = person
		reading.teams[label.Text] = n.View.Figure(label.Seat).Team
	}
	for _, plan := range n.plans {
		planned := n.Instant
		planned.Planning = &streets.Planning{Plans: []streets.Plan{plan}}
		withRoute, _ := draw(planned, nobody)
		var route overlay
		for _, location := range plan.Route {
			pixel, _ := n.Camera.Project(picture.Town.Land.Stand(location), size)
			at := image.Pt(int(pixel.X()), int(pixel.Y()))
			// People and their rings stand on routes.
			if !slices.ContainsFunc(picture.Labels, func(label stage.Label) bool { return at.In(label.Body) }) {
				route.own = append(route.own, withRoute.RGBAAt(at.X, at.Y))
				route.behind = append(route.behind, town.RGBAAt(at.X, at.Y))
			}
		}
		reading.routes[fmt.Sprint("the route of ", plan.Seat)] = route
	}
	labelled := *whole
	labelled.Pix = slices.Clone(whole.Pix)
	shot.WriteLabels(&labelled, picture)
	reading.labels = picture.Labels
	reading.boxes = overlayIn(t, whole.Rect, &labelled, whole)
	return reading
}

func (n nightScene) checkReadable(t *testing.T, s *stage.Stage, quality render.Quality) {
	reading := n.read(t, s, quality)
	if len(reading.teams) != 2*district.TeamSize {
		t.Fatalf("only %v are named", reading.teams)
	}
	for name, v := range visions {
		for who, person := range reading.people {
			if contrast := person.contrastIn(v); contrast < 3 {
				t.Errorf("%s: %s has a contrast of %.1f with the town", name, who, contrast)
			}
			blueness, team := v.blueness(meanOf(person.own)), reading.teams[who]
			if team == shadows.Detectives && blueness < 0.56 || team == shadows.Shadows && blueness > 0.44 {
				t.Errorf("%s: %s of the %s has a blueness of %.2f", name, who, team, blueness)
			}
		}
		for whose, route := range reading.routes {
			// Even the dimmer parts of a route have to stand out, and from the lamps' pools too.
			if contrast := v.contrast(v.ranked(route.own, 0.3), v.ranked(route.behind, 0.8)); contrast < 3 {
				t.Errorf("%s: %s has a contrast of %.1f with the lit street", name, whose, contrast)
			}
		}
		backing := v.ranked(reading.boxes.own, 0.5)
		for _, label := range reading.labels {
			if contrast := v.contrast(color.RGBA{R: label.Color[0], G: label.Color[1], B: label.Color[2]}, backing); contrast < 4.5 {
				t.Errorf("%s: the label %q has a contrast of %.1f", name, label.Text, contrast)
			}
		}
	}
}
