package render

import (
	"stiny/assets/material"
	"stiny/scene/mesh"
)

// Facade says which windows and doors the shader draws on a wall.
type Facade uint8

// The facades. Their twins are in shaders/paints.glsl, and shaders/wall.vert.glsl has their measures.
const (
	BlindFacade Facade = iota
	VillaFacade
	// SlabFacade is that of a block of concrete panels.
	SlabFacade
	// TownFacade has tall windows, with mouldings around them.
	TownFacade
	GarageFacade
	// RivieraFacade has French windows with shutters.
	RivieraFacade
	// TerraceFacade has wide windows, set deep in the wall.
	TerraceFacade
	NaveFacade
	TowerFacade
	// AtticFacade has one small window, in bay 0 of storey 1. A bay and a storey of it are [AtticBaySide] long.
	AtticFacade
)

// AtticBaySide is in metres.
const AtticBaySide = 3

// HasWindows is true where a wall has a window in every bay of every storey.
func (f Facade) HasWindows() bool { return f != BlindFacade && f != GarageFacade && f != AtticFacade }

// GroundFloor says what storey 0 of a wall has.
type GroundFloor uint8

// The ground floors. Their twins are in shaders/paints.glsl.
const (
	WindowFloor GroundFloor = iota
	ShopFloor
	ArcadeFloor
	// GarageFloor has a door in every bay.
	GarageFloor
	// InnFloor has the windows of a shop, with tables behind them.
	InnFloor
)

// The heights in a shop's front, as shares of its storey.
const (
	ShopWindowTop   = 0.74
	ShopBoardMiddle = 0.835
)

// WallPaint is for the [Wall] surface, whose U counts window bays and whose V counts storeys. Below a V of 0 it is a plinth.
type WallPaint struct {
	Color       mesh.Color
	Material    material.ID
	Facade      Facade
	GroundFloor GroundFloor
	// Floodlit is for a monument, which shines with the lamps.
	Floodlit bool
	// Seed tells buildings apart. It chooses their lit windows, rooms and mouldings.
	Seed uint8
	// DoorBay is the bay that has the door, counted from 1, or 0 for none.
	DoorBay uint8
	// Storeys is the V of the eaves, or 0 if the wall has none. It takes the place of the colour's alpha.
	Storeys uint8
}

// The facade shares its byte with two more fields.
const (
	groundFloorShift = 4
	floodlitShift    = 7
)

// Pack returns the paint as a mesh takes it.
func (p WallPaint) Pack() mesh.Paint {
	return mesh.Paint{Color: mesh.Color{p.Color[0], p.Color[1], p.Color[2], p.Storeys}, Detail: mesh.Detail{
		materialByte:    uint8(p.Material),
		wallFacadeByte:  uint8(p.Facade) | uint8(p.GroundFloor)<<groundFloorShift | oneIf[uint8](p.Floodlit)<<floodlitShift,
		wallSeedByte:    p.Seed,
		wallDoorBayByte: p.DoorBay,
	}}
}

// IsLit reports whether the shader lights a window, while [Light.Windows] has a value. Its twin is in shaders/openings.glsl.
func (p WallPaint) IsLit(bay, storey int, litShare float32) bool {
	mixed := uint32(bay)*747796405 + uint32(storey)*2891336453 + uint32(p.Seed)*277803737
	mixed = (mixed ^ mixed>>15) * 2246822519
	mixed ^= mixed >> 13
	return float32(mixed&0xffff)/0x10000 < litShare
}

// FacadeOf reads [WallPaint.Facade].
func FacadeOf(d mesh.Detail) Facade { return Facade(d[wallFacadeByte] % (1 << groundFloorShift)) }

// GroundFloorOf reads [WallPaint.GroundFloor].
func GroundFloorOf(d mesh.Detail) GroundFloor {
	return GroundFloor(d[wallFacadeByte] % (1 << floodlitShift) >> groundFloorShift)
}
