// Package prop names the furniture and the things that a scene can ask for. A scanned model goes in; a light one of a known size comes
// out. A prop stands on its origin and faces north, whether it is scanned or built in.
package prop

import "github.com/go-gl/mathgl/mgl32"

// Name names a prop.
type Name string

// The props.
const (
	Table     Name = "table"
	SideTable Name = "side_table"
	Sofa      Name = "sofa"
	Commode   Name = "commode"
	// Lantern has no glass and no flame. The scene lights it.
	Lantern    Name = "lantern"
	Vase       Name = "vase"
	Barrel     Name = "barrel"
	Crate      Name = "crate"
	Statue     Name = "statue"
	Bust       Name = "bust"
	CoveredCar Name = "covered_car"
	Weeds      Name = "weeds"
)

// Kind says where a prop comes from, and how large it is.
type Kind struct {
	Name Name
	// Scan is its id at Poly Haven.
	Scan string
	// Node chooses one of the variants in a scan. If it is empty, the prop is the whole scan.
	Node string
	// Size is its width along X, its height, and its depth along Z, in metres.
	Size mgl32.Vec3
	// Triangles is about how many it has from near.
	Triangles int
}

// Kinds describes every prop. Those of the street come first.
var Kinds = []Kind{
	{Name: CoveredCar, Scan: "covered_car", Size: mgl32.Vec3{1.76, 1.41, 4.3}, Triangles: 3500},
	{Name: Statue, Scan: "gothic_statue", Size: mgl32.Vec3{1.47, 1.74, 1.56}, Triangles: 7000},
	{Name: Bust, Scan: "marble_bust_01", Size: mgl32.Vec3{0.27, 0.52, 0.3}, Triangles: 3000},
	{Name: Weeds, Scan: "grass_medium_02", Node: "grass_medium_02_e", Size: mgl32.Vec3{0.35, 0.4, 0.44}, Triangles: 900},
	{Name: Barrel, Scan: "wine_barrel_01", Size: mgl32.Vec3{0.74, 0.87, 0.76}, Triangles: 2500},
	{Name: Crate, Scan: "wooden_crate_01", Size: mgl32.Vec3{0.82, 0.35, 0.41}, Triangles: 1800},
	{Name: Table, Scan: "WoodenTable_01", Size: mgl32.Vec3{1.8, 0.75, 0.8}, Triangles: 1000},
	{Name: SideTable, Scan: "WoodenTable_02", Size: mgl32.Vec3{0.45, 0.63, 0.45}, Triangles: 1000},
	{Name: Sofa, Scan: "sofa_03", Size: mgl32.Vec3{2.74, 1.12, 0.92}, Triangles: 4000},
	{Name: Commode, Scan: "GothicCommode_01", Size: mgl32.Vec3{1.2, 1.21, 0.58}, Triangles: 2500},
	{Name: Lantern, Scan: "wooden_lantern_01", Size: mgl32.Vec3{0.22, 0.53, 0.24}, Triangles: 2000},
	{Name: Vase, Scan: "brass_vase_01", Size: mgl32.Vec3{0.22, 0.69, 0.22}, Triangles: 1600},
}

// KindOf returns the zero kind for a name that is not a prop's.
func KindOf(name Name) Kind {
	for _, kind := range Kinds {
		if kind.Name == name {
			return kind
		}
	}
	return Kind{}
}
