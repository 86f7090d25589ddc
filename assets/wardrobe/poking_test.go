package wardrobe_test

import (
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/motion"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/rocketbox"
	"stiny/assets/wardrobe"
	"stiny/engine"
	"stiny/tools/testenv"
)

// layer is how far out something is worn.
type layer int

const (
	skin layer = iota
	trousers
	outerwear
	layerCount
)

type triangle struct {
	corners        [3]mgl32.Vec3
	middle, normal mgl32.Vec3
	area, radius   float32
	isHair         bool
}

// posed is a dressed body. Its triangles are in the same order in every pose.
type posed struct {
	layers [layerCount][]triangle
	// cloth files the outerwear by every cell that it comes near.
	cloth map[[3]int][]*triangle
}

// depth is how far cloth is looked for over and under a triangle, in metres.
const depth = 0.05

func cellOf(at mgl32.Vec3) (cell [3]int) {
	for axis, value := range at {
		cell[axis] = int(math.Floor(float64(value / (2 * depth))))
	}
	return cell
}

func place(m *model.Model, worlds []mgl32.Mat4) *posed {
	p := &posed{}
	for node := range m.Nodes {
		for _, primitive := range m.Nodes[node].Primitives {
			material := m.Materials[primitive.Material].Name
			worn, matters := map[string]layer{"wool": outerwear, "trousers": trousers}[material]
			if !matters && (m.Nodes[node].Name == "Garments" || material == "leather") {
				continue
			}
			if m.Materials[primitive.Material].Grain == model.Strands {
				continue
			}
			placed := make([]mgl32.Vec3, len(primitive.Vertices))
			for i, vertex := range primitive.Vertices {
				placed[i] = m.Place(node, vertex, worlds)
			}
			for corners := range slices.Chunk(primitive.Indices, 3) {
				t := triangleOf(placed[corners[0]], placed[corners[1]], placed[corners[2]])
				t.isHair = strings.EqualFold(material, "hair")
				p.layers[worn] = append(p.layers[worn], t)
			}
		}
	}
	return p
}

func triangleOf(a, b, c mgl32.Vec3) triangle {
	cross := b.Sub(a).Cross(c.Sub(a))
	middle := a.Add(b).Add(c).Mul(1.0 / 3)
	radius := max(a.Sub(middle).Len(), b.Sub(middle).Len(), c.Sub(middle).Len())
	return triangle{corners: [3]mgl32.Vec3{a, b, c}, middle: middle, normal: model.Unit(cross), area: cross.Len() / 2, radius: radius}
}

func (p *posed) fileCloth() *posed {
	p.cloth = map[[3]int][]*triangle{}
	for i := range p.layers[outerwear] {
		cloth := &p.layers[outerwear][i]
		margin := mgl32.Vec3{1, 1, 1}.Mul(depth + cloth.radius)
		low, high := cellOf(cloth.middle.Sub(margin)), cellOf(cloth.middle.Add(margin))
		for x := low[0]; x <= high[0]; x++ {
			for y := low[1]; y <= high[1]; y++ {
				for z := low[2]; z <= high[2]; z++ {
					p.cloth[[3]int{x, y, z}] = append(p.cloth[[3]int{x, y, z}], cloth)
				}
			}
		}
	}
	return p
}

// clothNear reports whether outerwear lies over a triangle, and whether some that faces the same way lies under it.
func (p *posed) clothNear(t *triangle) (over, under bool) {
	for _, cloth := range p.cloth[cellOf(t.middle)] {
		toCloth := cloth.middle.Sub(t.middle)
		if aside := toCloth.Cross(t.normal); aside.Dot(aside) > cloth.radius*cloth.radius {
			continue
		}
		facing := cloth.normal.Dot(t.normal)
		distance := toCloth.Dot(cloth.normal) / facing
		if mgl32.Abs(distance) < depth && cloth.holds(t.middle.Add(t.normal.Mul(distance))) {
			over = over || distance > 0
			under = under || distance < 0 && facing > 0.3
		}
	}
	return over, under
}

// holds takes a point in the triangle's plane.
func (t *triangle) holds(at mgl32.Vec3) bool {
	for i, from := range t.corners {
		if t.corners[(i+1)%3].Sub(from).Cross(at.Sub(from)).Dot(t.normal) < 0 {
			return false
		}
	}
	return true
}

// hidden lists the triangles of each inner layer that must never lie on top of outerwear.
type hidden [outerwear][]int

// hiddenOf has all of the trousers, the top of the head, and the skin that is covered while the arms are out.
// Long hair may fall over a coat.
func hiddenOf(m *model.Model, rig *humanoid.Rig) (found hidden) {
	fitted := humanoid.TPose()
	for _, side := range humanoid.Sides {
		fitted.Turns[side.Of(humanoid.UpperArm)] = model.RotationAbout(model.Z, -side.Sign()*50)
	}
	skeleton := rig.FitUpright(&fitted)
	atRest := place(m, rig.Worlds(skeleton)).fileCloth()
	for worn := range outerwear {
		for i := range atRest.layers[worn] {
			t := &atRest.layers[worn][i]
			over, _ := atRest.clothNear(t)
			onTop := t.middle.Y() > skeleton.At[humanoid.Head].Y()+0.12
			if worn == trousers || onTop || over && !t.isHair {
				found[worn] = append(found[worn], i)
			}
		}
	}
	return found
}

// measurePoking returns the most square centimetres that have come out through the clothes in any of some poses.
// What shows through a slit or past a hem has no cloth under it, and so does not count.
func (h hidden) measurePoking(m *model.Model, rig *humanoid.Rig, poses []humanoid.Pose) (worst float32) {
	for _, pose := range poses {
		now := place(m, rig.Worlds(rig.Fit(&pose))).fileCloth()
		var out float32
		for worn, indexes := range h {
			for _, i := range indexes {
				if over, under := now.clothNear(&now.layers[worn][i]); under && !over {
					out += 1e4 * now.layers[worn][i].area
				}
			}
		}
		worst = max(worst, out)
	}
	return worst
}

// posesOf has a few poses for each thing that people do.
func posesOf(rig *humanoid.Rig, clips humanoid.Clips) map[string][]humanoid.Pose {
	poses := map[string][]humanoid.Pose{"idle": {clips[humanoid.Idle].At(0)}, "sit": {clips[humanoid.Sit].At(0)}}
	for _, loops := range []float32{0, 0.3, 0.65} {
		poses["walk"] = append(poses["walk"], clips[humanoid.Walk].At(loops))
	}
	// A heel is at its highest for only a moment.
	for tenths := range 10 {
		poses["run"] = append(poses["run"], clips[humanoid.Run].At(float32(tenths)/10))
	}
	for _, point := range []mgl32.Vec3{{0, 1.05, 0.7}, {-0.3, 1.8, 0.2}} {
		pose := clips[humanoid.Idle].At(0)
		rig.Stoop(&pose, humanoid.Right, point, true)
		rig.PlacePalm(&pose, humanoid.Right, point, mgl32.Vec3{})
		poses["reach"] = append(poses["reach"], pose)
	}
	for _, list := range poses {
		for i := range list {
			rig.ClearFlanks(&list[i])
		}
	}
	return poses
}

func recordedClips(t *testing.T) humanoid.Clips {
	avatar := rocketboxAvatar(t, "Male_Adult_11")
	clips := maps.Clone(motion.Clips())
	for name, take := range map[humanoid.ClipName]string{
		humanoid.Idle: "static/m_idle_breathe_01",
		humanoid.Walk: "xy/m_walk_neutral_01",
		humanoid.Run:  "xy/m_run_neutral_01",
	} {
		path := testenv.Content(t, "rocketbox/Assets/Animations/all_animations_max_motextr_"+take+".max.fbx")
		clips[name] = testenv.Must(rocketbox.Clip(testenv.Must(os.ReadFile(path)), avatar))
	}
	return clips
}

// mostPoking is in square centimetres, on a whole body.
const mostPoking = 3

func TestNothingPokesThroughTheClothes(t *testing.T) {
	recorded := recordedClips(t)
	dress := func(m *model.Model, outfit wardrobe.Outfit, seat engine.SeatID) *model.Model {
		return testenv.Must(wardrobe.Dress(m, outfit, seat))
	}
	for _, c := range []struct {
		name    string
		dressed *model.Model
		clips   humanoid.Clips
	}{
		{"Rocketbox detective", dress(rocketboxAvatar(t, "Female_Adult_07"), wardrobe.Detective, "ada"), motion.Clips()},
		{"Rocketbox Shadow", dress(rocketboxAvatar(t, "Male_Adult_17"), wardrobe.Shadow, "oskar"), recorded},
		{"VALID detective", dress(standIn(t, "White_M_3_Busi"), wardrobe.Detective, "viktor"), recorded},
		{"VALID guest", dress(standIn(t, "White_F_1_Casual"), wardrobe.Everyday, "anastazie"), motion.Clips()},
		{"VALID innkeeper", portrayed(standIn(t, "White_M_1_Casual"), "petr"), motion.Clips()},
		{"Rocketbox actress", portrayed(rocketboxAvatar(t, "Female_Party_02"), "domi"), motion.Clips()},
		{"built-in detective", wardrobe.Detective.On("viktor").Model(), recorded},
		{"built-in Shadow", wardrobe.Shadow.On("ela").Model(), motion.Clips()},
	} {
		rig := testenv.Must(humanoid.NewRig(c.dressed))
		inside := hiddenOf(c.dressed, rig)
		for doing, poses := range posesOf(rig, c.clips) {
			out := inside.measurePoking(c.dressed, rig, poses)
			t.Logf("%s, %s: %.1f cm²", c.name, doing, out)
			most := float32(mostPoking)
			if c.name == "VALID innkeeper" && doing == "reach" {
				// As he stoops, his free wrist sinks into his paunch.
				most = 8
			}
			if out > most {
				t.Errorf("%s, %s: %.1f cm² poke through", c.name, doing, out)
			}
		}
	}
}

func TestTheMeasureFindsACoatThatDoesNotFollowTheLegs(t *testing.T) {
	m := wardrobe.Detective.On("viktor").Model()
	for _, part := range m.Nodes[len(m.Nodes)-1].Primitives {
		for i := range part.Vertices {
			if vertex := &part.Vertices[i]; m.Materials[part.Material].Name == "wool" && vertex.Position.Y() < 0.9 {
				vertex.Joints = [4]uint16{}
			}
		}
	}
	rig := testenv.Must(humanoid.NewRig(m))
	if out := hiddenOf(m, rig).measurePoking(m, rig, posesOf(rig, motion.Clips())["walk"]); out < 25*mostPoking {
		t.Errorf("only %.1f cm² poke through", out)
	}
}
