package stage

import (
	"slices"

	"golang.org/x/sync/errgroup"

	"stiny/assets/wardrobe"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/scene/city"
	"stiny/scene/keep"
	"stiny/scene/life"
	"stiny/scene/render"
	"stiny/scene/sky"
	"stiny/scene/studio"
)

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
	jobs.Go(s.Renderer.BuildPrograms)
	if len(seats) > 0 {
		// Without a copy for the job, each frame's list would have to be on the heap.
		cast := slices.Clone(seats)
		jobs.Go(func() error {
			s.skyDome()
			if _, err := s.CastIn(cast, outfitOf); err != nil {
				return err
			}
			return s.loadPassersBy()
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
