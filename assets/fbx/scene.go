package fbx

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// object is an entry of Objects, with what is connected to it.
type object struct {
	*record
	links []link
	// node is a Model's index in the model.
	node int
}

type link struct {
	*object
	// property is what of the parent the object drives, if anything.
	property string
}

func (o *object) title() string {
	title, _, _ := strings.Cut(o.at(1).text, "\x00")
	return title
}

func (o *object) linked(kind string) []*object {
	var found []*object
	for _, l := range o.links {
		if l.name == kind {
			found = append(found, l.object)
		}
	}
	return found
}

func (o *object) driver(property string) *object {
	for _, l := range o.links {
		if l.property == property {
			return l.object
		}
	}
	return nil
}

// setting returns an entry of a record's Properties70, or nil.
func (r *record) setting(name string) *record {
	for _, p := range r.child("Properties70").children {
		if p.at(0).text == name {
			return p
		}
	}
	return nil
}

func (r *record) vector(name string, absent float32) mgl32.Vec3 {
	if p := r.setting(name); p != nil {
		return mgl32.Vec3{float32(p.at(4).number), float32(p.at(5).number), float32(p.at(6).number)}
	}
	return mgl32.Vec3{absent, absent, absent}
}

type scene struct {
	model *model.Model
	// metres is the length of the file's unit.
	metres float32
	// objects holds the Model of each node.
	objects []*object
	// room is how many more corners or keys the model may have.
	room int
}

// Decode reads a file's contents.
func Decode(data []byte) (*model.Model, error) {
	file, err := parse(data)
	if err != nil {
		return nil, err
	}
	settings := file.child("GlobalSettings")
	if settings.vector("UpAxis", 1)[0] != 1 {
		return nil, errors.New("its up axis is not Y; export it with Y up")
	}
	s := &scene{model: &model.Model{}, metres: settings.vector("UnitScaleFactor", 1)[0] / 100, room: 2 * model.MostVertices}
	if err := s.addNodes(connect(file), model.None); err != nil {
		return nil, err
	}
	if err := cmp.Or(s.addAnimation(), s.addMeshes()); err != nil {
		return nil, err
	}
	return s.model, s.model.Check()
}

// connect returns the root of the scene.
func connect(file *record) *object {
	objects := map[int64]*object{}
	for _, r := range file.child("Objects").children {
		objects[r.at(0).whole] = &object{record: r, node: model.None}
	}
	objects[0] = &object{record: &record{}}
	for _, c := range file.child("Connections").children {
		if child, parent := objects[c.at(1).whole], objects[c.at(2).whole]; child != nil && parent != nil {
			parent.links = append(parent.links, link{child, c.at(3).text})
		}
	}
	return objects[0]
}

func (s *scene) addNodes(parent *object, index int) error {
	for _, o := range parent.linked("Model") {
		if o.node != model.None || len(s.objects) >= model.MostNodes {
			return errors.New("its nodes are too many, or do not form a tree")
		}
		for _, feature := range []string{"RotationOrder", "RotationPivot", "RotationOffset", "ScalingPivot", "ScalingOffset"} {
			if o.vector(feature, 0).Len() > 1e-4 {
				return fmt.Errorf("the node %q has a %s, which this version cannot read; export it as GLB", o.title(), feature)
			}
		}
		node := model.NewNode(o.title(), index)
		node.Transform = model.Transform{
			Translation: o.vector("Lcl Translation", 0).Mul(s.metres), Rotation: o.rotation(o.vector("Lcl Rotation", 0)), Scale: o.vector("Lcl Scaling", 1),
		}
		o.node, s.objects, s.model.Nodes = len(s.objects), append(s.objects, o), append(s.model.Nodes, node)
		if err := s.addNodes(o, o.node); err != nil {
			return err
		}
	}
	return nil
}

// rotation is a node's whole rotation, given its local angles.
func (o *object) rotation(angles mgl32.Vec3) mgl32.Quat {
	return euler(o.vector("PreRotation", 0)).Mul(euler(angles)).Mul(euler(o.vector("PostRotation", 0)).Conjugate()).Normalize()
}

// euler turns about X, then Y, then Z, in degrees.
func euler(degrees mgl32.Vec3) mgl32.Quat {
	about := func(axis int) mgl32.Quat {
		var unit mgl32.Vec3
		unit[axis] = 1
		return mgl32.QuatRotate(mgl32.DegToRad(degrees[axis]), unit)
	}
	return about(2).Mul(about(1)).Mul(about(0))
}
