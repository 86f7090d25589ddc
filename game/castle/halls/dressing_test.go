package halls

import (
	"fmt"
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/scene/keep"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// floorPlan has each square of the floor over which something is built, between a knee and a head.
type floorPlan map[image.Point]bool

const squaresPerMetre = 10

func squareOf(at mgl32.Vec3) image.Point {
	// The offset keeps every place on one side of 0, toward which a conversion rounds.
	const offset = 2000
	return image.Pt(int((at.X()+offset)*squaresPerMetre), int((at.Z()+offset)*squaresPerMetre))
}

// add marks the edges of a mesh's triangles.
func (p floorPlan) add(m *mesh.Mesh) {
	const knee, head = 0.35, 1.8
	for i, index := range m.Indices {
		from := m.Vertices[index].Position
		edge := m.Vertices[m.Indices[i-i%3+(i+1)%3]].Position.Sub(from)
		steps := int(edge.Len()*squaresPerMetre) + 1
		for step := range steps {
			if at := from.Add(edge.Mul(float32(step) / float32(steps))); at.Y() > knee && at.Y() < head {
				p[squareOf(at)] = true
			}
		}
	}
}

// blocks is true if anything is within about 15 cm of a point.
func (p floorPlan) blocks(at mgl32.Vec3) bool {
	for _, offset := range []image.Point{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		if p[squareOf(at).Add(offset)] {
			return true
		}
	}
	return false
}

func castlesFloorPlan() floorPlan {
	plan := floorPlan{}
	world := keep.World(nil)
	for _, layer := range world.Layers {
		if layer.Surface == render.Solid {
			plan.add(layer.Tiles[0].Mesh)
		}
	}
	for _, c := range world.Copies {
		plan.add(c.Solid(&c.Model.Forms[0]))
	}
	return plan
}

func TestNobodyStandsOrWalksInTheFurniture(t *testing.T) {
	plan := castlesFloorPlan()
	if !plan.blocks(keep.Chair(0).At.Sub(mesh.Bearing(keep.Chair(0).Bearing).Mul(0.28))) {
		t.Fatal("the plan lacks the back of a chair")
	}
	found := map[string]bool{}
	for _, played := range playedRounds() {
		for _, beat := range played.beats {
			scene := fmt.Sprintf("a %s of %s in place %d", beat.Kind, beat.Phase, beat.Place)
			for _, seat := range beat.company() {
				step := beat.Seconds
				if len(beat.parts[seat].route.through) > 0 {
					step = 0.1
				}
				for seconds := float32(0); seconds < beat.Seconds && !beat.hasChair(seat); seconds += step {
					if at, _ := beat.whereabouts(seat, seconds); plan.blocks(at) && !found[scene] {
						found[scene] = true
						t.Errorf("in %s, %s is in something at %v", scene, seat, at)
					}
				}
			}
		}
	}
}

func TestTheWideShotAtTheFireShowsEveryFace(t *testing.T) {
	size := image.Pt(1280, 720)
	beat := lastFire(castletest.Deal(1))
	beat.Present = nil
	for _, guest := range castle.Guests {
		beat.Present = append(beat.Present, guest.ID)
		wide := beat.Camera()
		for _, seat := range append([]engine.SeatID{castle.Aurelian.ID}, beat.Present...) {
			pixel, _ := wide.Project(beat.faceOf(seat, 0), size)
			if mgl32.Abs(pixel.X()-640) > 440 || beat.isHidden(seat, wide.Eye(), 0) {
				t.Errorf("among %d guests, %s is at %v or hidden", len(beat.Present), seat, pixel)
			}
		}
	}
}

func TestAMatchBeginsOutsideTheGate(t *testing.T) {
	game := castletest.Deal(1)
	for _, viewer := range []engine.SeatID{engine.Spectator, first} {
		beats := Opening(game.View(viewer))
		if beats[0].Kind != Arrival || beats[0].Camera().Eye().Z() < keep.Gate.Z() || beats[1].Kind != ClosedEyes {
			t.Errorf("%q first sees a %s from %v, and then a %s", viewer, beats[0].Kind, beats[0].Camera().Eye(), beats[1].Kind)
		}
	}
}

func TestAnEmptyChairIsSeenAmongTheFacesOfACompany(t *testing.T) {
	size := image.Pt(1280, 720)
	for seed := range engine.Seed(30) {
		beat := emptyChair(castletest.Deal(seed))
		shown := beat.Camera()
		isInView := func(point mgl32.Vec3) bool {
			pixel, ahead := shown.Project(point, size)
			return ahead && image.Pt(int(pixel.X()), int(pixel.Y())).In(image.Rectangle{Max: size}.Inset(100))
		}
		faces := 0
		for _, seat := range append([]engine.SeatID{castle.Aurelian.ID}, beat.Present...) {
			face := beat.faceOf(seat, 0)
			isTurnedToTheCamera := beat.gazeOf(seat, 0).Sub(face).Normalize().Dot(shown.Eye().Sub(face).Normalize()) > 0.7
			if isInView(face) && isTurnedToTheCamera && !beat.isHidden(seat, shown.Eye(), 0) {
				faces++
			}
		}
		if chair := mesh.Raised(beat.spotOf(beat.Subject).At, 0.9); faces < 4 || !isInView(chair) {
			t.Errorf("with %s gone, %d faces are seen, and the chair: %v", beat.Subject, faces, isInView(chair))
		}
	}
}

func TestTheShadowsOfBreakfastStayOnTheTable(t *testing.T) {
	const tablesRadius = 2.1
	for seat := range keep.Seats {
		frame := render.Frame{Camera: morningCamera}
		frame.Camera.Yaw = keep.Chair(seat).Bearing
		keep.AddBreakfast(&frame, keep.MorningSunFor(frame.Camera))
		if len(frame.Life.Things) != keep.Seats || len(frame.FloorMarks.Vertices) == 0 {
			t.Fatalf("%d places are laid, and their shadows have %d vertices", len(frame.Life.Things), len(frame.FloorMarks.Vertices))
		}
		for _, v := range frame.FloorMarks.Vertices {
			if isOnIt := v.Position.Sub(mesh.Raised(keep.Hall.Centre(), keep.TableTop)).Len() < tablesRadius; !isOnIt {
				t.Fatalf("seen from behind chair %d, a shadow reaches %v", seat, v.Position)
			}
		}
	}
}
