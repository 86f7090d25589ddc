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
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/shadows/streets"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/mesh"
	"stiny/scene/render"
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

func (v vision) sees(c color.RGBA) mgl32.Vec3 {
	linear := func(channel uint8) float32 { return float32(math.Pow(float64(channel)/255, 2.2)) }
	return mgl32.Mat3(v).Mul3x1(mgl32.Vec3{linear(c.R), linear(c.G), linear(c.B)})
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

func TestAtNightPeopleRoutesAndLabelsCanBeReadFromAboveInAnyVision(t *testing.T) {
	d := builtin.Practice()
	s := newStage(t)
	game := shadowstest.Deal(d, 0)
	instant := streets.Instant{District: d, View: game.View(engine.Spectator), Dusk: 1, Size: size, Scale: 1}
	instant.Camera = instant.Overview(image.Rectangle{Max: size}.Inset(50))
	take := func(scene stage.Scene, labelled bool) *image.RGBA {
		return testenv.Must(shot.Take(s, []stage.Scene{scene}, render.Low, labelled))
	}
	whole := take(instant, false)
	withoutPeople := take(altered{instant, func(frame *render.Frame) { frame.Figures = nil }}, false)
	town := take(altered{instant, func(frame *render.Frame) { frame.Figures, frame.Marks = nil, mesh.Mesh{} }}, false)
	boxes := overlayIn(t, whole.Rect, take(instant, true), whole)
	labels := testenv.Must(instant.Compose(s)).Labels

	things := map[string]overlay{}
	teams := map[string]engine.Team{}
	for _, label := range labels {
		if label.Kind != stage.FigureLabel {
			continue
		}
		// The town is behind them, and not their own ring.
		person := overlayIn(t, label.Body, whole, withoutPeople)
		person.behind = overlayIn(t, label.Body, whole, town).behind
		things[label.Text] = person
		teams[label.Text] = instant.View.Figure(label.Seat).Team
	}
	for _, seat := range []engine.SeatID{"ada", "ela"} {
		route := district.Path{{Point: d.PointOf(game.Character(seat).Position)}, {Point: d.Area.Centre()}}
		planned := instant
		planned.Planning = &streets.Planning{Plans: []streets.Plan{{Seat: seat, Route: route, Reach: route}}}
		things[fmt.Sprint("the route of ", seat)] = overlayIn(t, whole.Rect, take(planned, false), whole)
	}
	if len(teams) != 2*district.TeamSize {
		t.Fatalf("only %v are named", teams)
	}

	for name, v := range visions {
		for thing, o := range things {
			if contrast := o.contrastIn(v); contrast < 3 {
				t.Errorf("%s: %s has a contrast of %.1f with the town", name, thing, contrast)
			}
		}
		for who, team := range teams {
			blueness := v.blueness(v.ranked(things[who].own, 0.7))
			if team == shadows.Detectives && blueness < 0.56 || team == shadows.Shadows && blueness > 0.44 {
				t.Errorf("%s: %s of the %s has a blueness of %.2f", name, who, team, blueness)
			}
		}
		backing := v.ranked(boxes.own, 0.5)
		for _, label := range labels {
			if contrast := v.contrast(color.RGBA{R: label.Color[0], G: label.Color[1], B: label.Color[2]}, backing); contrast < 4.5 {
				t.Errorf("%s: the label %q has a contrast of %.1f", name, label.Text, contrast)
			}
		}
	}
}
