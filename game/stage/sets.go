package stage

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/sync/errgroup"

	"stiny/assets/wardrobe"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/stage/ways"
	"stiny/scene/city"
	"stiny/scene/keep"
	"stiny/scene/life"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/sky"
	"stiny/scene/studio"
	"stiny/scene/terrain"
)

// Town is a district that has been built. Read only, but for its board and its sketch.
type Town struct {
	District *district.District
	Land     *terrain.Land
	Skyline  *city.Skyline
	Grounds  *city.Grounds
	Props    []city.Prop
	Lamps    []render.Lamp
	// VillaShare is that of [city.City].
	VillaShare float32
	// Roadsides is where each place's landmark stands.
	Roadsides     map[district.PlaceID]mgl32.Vec3
	RoadsideGates map[district.PlaceID]city.Gate
	Memorials     map[district.PlaceID]mgl32.Vec3
	Set           *render.Set
	Ways          *ways.Index
	// life is nil in a town with no set.
	life *life.Town
	// Board and Sketch belong to the stage's goroutine.
	Board  Board
	Sketch Sketch
}

// Sketch is marks that a game keeps from frame to frame.
type Sketch struct {
	// Of is a comparable value that says what they were made for.
	Of    any
	Marks mesh.Mesh
}

// Board is the marks that were last drawn on a town whatever happens in it, and the view that they were made for.
type Board struct {
	View  BoardView
	Marks mesh.Mesh
	// FirstOfWays is the vertex of the marks at which those of the boundary end.
	FirstOfWays int
	// Hidden is the edges that cannot be seen from above. It is nil until the marks are first made.
	Hidden []district.Edge
}

// BoardView is all that the marks of a board depend on.
type BoardView struct {
	// What is beyond Reach from Middle is left out.
	Middle district.Point
	Reach  district.Length
	// Unit is the metres in a unit of the interface, and Strength an opacity.
	Unit, Strength float32
}

// Town builds a district, in place of the last.
func (s *Stage) Town(d *district.District) (*Town, error) { return s.TownFor(d, nil, nil) }

// TownFor is Town for a scene that will go on to call CastIn. While a town is being built, it has those people loaded.
func (s *Stage) TownFor(d *district.District, seats []engine.Seat, outfitOf func(engine.Seat) wardrobe.Outfit) (*Town, error) {
	if s.town != nil && s.town.District == d {
		return s.town, nil
	}
	// Building needs the memory that the castle's people take.
	if s.keep != nil {
		s.dismissAllBut(nil)
	}
	s.ReloadSets()
	var jobs errgroup.Group
	jobs.Go(func() error { return s.buildTown(d) })
	if len(seats) > 0 {
		// Without a copy for the job, each frame's list would have to be on the heap.
		cast := slices.Clone(seats)
		jobs.Go(func() error {
			s.skyDome()
			return errors.Join(s.loadCast(cast, wearing(outfitOf)), s.loadPassersBy())
		})
	}
	if err := jobs.Wait(); err != nil {
		return nil, err
	}
	return s.town, nil
}

func (s *Stage) buildTown(d *district.District) error {
	built := city.Build(d, s.home.Material)
	built.World.Scans = s.home
	set, err := s.Renderer.Load(built.World)
	if err != nil {
		return err
	}
	s.town = TownOf(d, built)
	s.town.Set = set
	s.town.life = life.New(d, built)
	return nil
}

// TownOf has no set, so it can be measured but not drawn.
func TownOf(d *district.District, built *city.City) *Town {
	return &Town{
		District:      d,
		Land:          built.Land,
		Grounds:       built.Grounds,
		Skyline:       built.Skyline,
		Props:         built.Props,
		Lamps:         built.World.Lamps,
		Roadsides:     built.Roadsides,
		RoadsideGates: built.RoadsideGates,
		Memorials:     built.Memorials,
		VillaShare:    built.VillaShare,
		Ways:          ways.Of(d),
	}
}

// Keep builds the castle, in place of the city.
func (s *Stage) Keep() (*render.Set, error) {
	if s.keep != nil {
		return s.keep, nil
	}
	s.ReloadSets()
	world := keep.World(s.home.Material)
	world.Scans = s.home
	set, err := s.Renderer.Load(world)
	if err != nil {
		return nil, err
	}
	s.keep = set
	return set, nil
}

// InStudio sets a frame in the studio.
func (s *Stage) InStudio(frame *render.Frame) error {
	if s.studio == nil {
		set, err := s.Renderer.Load(studio.World())
		if err != nil {
			return err
		}
		s.studio = set
	}
	frame.Set = s.studio
	frame.Light = studio.Light
	frame.Studio = true
	return nil
}

// Evening is the light at a dusk from 0 to 1.
func (s *Stage) Evening(dusk float32) render.Light { return s.skyDome().Evening(dusk) }

// LowSun is the light of day.
func (s *Stage) LowSun() render.Light { return s.skyDome().LowSun() }

func (s *Stage) skyDome() *sky.Dome {
	if s.dome == nil {
		s.dome = new(sky.DomeOf(s.home.Sky()))
	}
	return s.dome
}

// ReloadSets forgets the city, the castle and the sky, so that they are built with what is installed now.
func (s *Stage) ReloadSets() {
	if s.town != nil {
		s.town.Set.Free()
	}
	s.keep.Free()
	s.town = nil
	s.keep = nil
	s.dome = nil
	s.Renderer.FreeTargets()
}
