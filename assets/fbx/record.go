package fbx

import "github.com/go-gl/mathgl/mgl32"

// record is a node of the file's own tree. Looking up what a record lacks gives something empty, so look-ups can be chained.
type record struct {
	name       string
	properties []property
	children   []*record
}

// property holds whichever of its fields the file gave it.
type property struct {
	integer int64
	number  float64
	text    string
	array   []float64
}

// child returns the first child with a name, or an empty record.
func (r *record) child(name string) *record {
	for _, child := range r.children {
		if child.name == name {
			return child
		}
	}
	return &record{}
}

// property returns the property at an index, or an empty one.
func (r *record) property(index int) property {
	if index < len(r.properties) {
		return r.properties[index]
	}
	return property{}
}

func (r *record) childArray(name string) []float64 { return r.child(name).property(0).array }

func (r *record) childText(name string) string { return r.child(name).property(0).text }

// The properties of a setting, which is an entry of a record's Properties70. Its type and flags lie between these.
const (
	settingName       = 0
	settingFirstValue = 4
)

// vectorSetting returns a setting of three numbers. If the record lacks it, each of them is the fallback.
func (r *record) vectorSetting(name string, fallback float32) mgl32.Vec3 {
	for _, setting := range r.child("Properties70").children {
		if setting.property(settingName).text != name {
			continue
		}
		var vector mgl32.Vec3
		for axis := range vector {
			vector[axis] = float32(setting.property(settingFirstValue + axis).number)
		}
		return vector
	}
	return mgl32.Vec3{fallback, fallback, fallback}
}

func (r *record) numberSetting(name string, fallback float32) float32 {
	return r.vectorSetting(name, fallback).X()
}
