package fbx

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// object is an entry of the file's Objects, with what is connected to it. Its record's name is its kind, such as "Geometry".
type object struct {
	*record
	links []link
	// node is the index of the node that was made from a Model, or model.None.
	node int
}

// link connects a child to the object that has the link.
type link struct {
	child *object
	// drives names the setting of the parent that the child animates, if any.
	drives string
}

// The properties of an object's record.
const (
	objectID = iota
	objectTitle
)

// The properties of a connection's record, after its type.
const (
	connectionChild = iota + 1
	connectionParent
	connectionDrives
)

// connectObjects links the file's objects to each other, and returns the root of the scene.
func connectObjects(file *record) *object {
	const rootID = 0
	objects := map[int64]*object{}
	for _, entry := range file.child("Objects").children {
		id := entry.property(objectID).integer
		objects[id] = &object{record: entry, node: model.None}
	}
	objects[rootID] = &object{record: &record{}}
	for _, connection := range file.child("Connections").children {
		child := objects[connection.property(connectionChild).integer]
		parent := objects[connection.property(connectionParent).integer]
		if child != nil && parent != nil {
			parent.links = append(parent.links, link{child: child, drives: connection.property(connectionDrives).text})
		}
	}
	return objects[rootID]
}

// title is the name that the artist gave the object. The file adds its class after a zero byte.
func (o *object) title() string {
	title, _, _ := strings.Cut(o.property(objectTitle).text, "\x00")
	return title
}

// linked returns the children of a kind.
func (o *object) linked(kind string) []*object {
	var found []*object
	for _, link := range o.links {
		if link.child.name == kind {
			found = append(found, link.child)
		}
	}
	return found
}

// driverOf returns the child that animates a setting, or nil.
func (o *object) driverOf(setting string) *object {
	for _, link := range o.links {
		if link.drives == setting {
			return link.child
		}
	}
	return nil
}

// rotation is a node's whole rotation, given its local angles.
func (o *object) rotation(degrees mgl32.Vec3) mgl32.Quat {
	pre := eulerRotation(o.vectorSetting("PreRotation", 0))
	post := eulerRotation(o.vectorSetting("PostRotation", 0))
	return pre.Mul(eulerRotation(degrees)).Mul(post.Conjugate()).Normalize()
}

// eulerRotation turns about X, then Y, then Z.
func eulerRotation(degrees mgl32.Vec3) mgl32.Quat {
	aboutX := model.RotationAbout(model.X, degrees.X())
	aboutY := model.RotationAbout(model.Y, degrees.Y())
	aboutZ := model.RotationAbout(model.Z, degrees.Z())
	return aboutZ.Mul(aboutY).Mul(aboutX)
}
