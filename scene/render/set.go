package render

import (
	"errors"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/sync/errgroup"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// Set is a world that has been loaded.
type Set struct {
	renderer *Renderer
	layers   []layer
	toSun    mgl32.Vec3
	misty    bool
	// lowest and highest are the heights of the lowest vertex and the highest.
	lowest, highest float32

	materials  materials
	signs      gl.Texture
	foliage    foliage
	stocks     []stock
	lamps      lampTable
	flames     []Flame
	pools      []pool
	heightMap  *gl.Target
	lightMap   lightMap
	wideShadow shadowMap
	// bakedGround is nil unless the world is misty, which hides where it ends.
	bakedGround *bakedGround
	// isSurveyed is true once survey.go has been over its far forms.
	isSurveyed bool
	// hasClusters is true for a software renderer.
	hasClusters bool
}

// Load uploads a world. It empties the world's layers as it goes, so that nothing large is held twice.
func (r *Renderer) Load(world *World) (*Set, error) {
	s := &Set{renderer: r, toSun: world.ToSun, misty: world.Misty, flames: world.Flames}
	s.hasClusters = r.Software()
	usedMaterials := world.materialsUsed()
	hasFoliage := world.hasFoliage()
	if r.Software() {
		// Building has left garbage.
		gl.ReturnMemory()
	}
	var coarse *mesh.Mesh
	var jobs errgroup.Group
	jobs.Go(r.BuildPrograms)
	jobs.Go(func() error { return r.loadModels(s, world, hasFoliage) })
	jobs.Go(func() error {
		if r.Software() && world.Misty {
			coarse = coarseEarth(world)
		}
		if err := r.loadLayers(s, world); err != nil {
			return err
		}
		// They take the room that the meshes have left.
		return s.materials.load(r, world, usedMaterials)
	})
	if err := jobs.Wait(); err != nil {
		return nil, err
	}
	gl.ReturnMemory()
	err := r.context.Do(func() error {
		err := r.makePictures(s, world, coarse)
		if err == nil && r.saveMemory {
			err = r.releaseOldDraws()
		}
		gl.ReturnDriverMemory()
		return errors.Join(r.refused, err)
	})
	return s, err
}

// loadLayers goes a layer at a time. A software driver's copies are in this process, so there the memory of the meshes is given back.
func (r *Renderer) loadLayers(s *Set, world *World) error {
	const verticesPerReturn = 500_000
	released := 0
	for i, from := range world.Layers {
		world.Layers[i].Tiles = nil
		if from.Surface == Water {
			for _, t := range from.Tiles {
				s.pools = append(s.pools, poolsOf(t.Mesh)...)
			}
		}
		if r.Software() && released >= verticesPerReturn {
			gl.ReturnMemory()
			released = 0
		}
		vertices, _ := from.size()
		released += vertices
		var clusters []cluster
		if s.hasClusters && from.Surface != Halo {
			clusters = clustersOf(from, r.saveMemory)
		}
		if err := r.run(func() { s.layers = append(s.layers, uploadLayer(from)) }); err != nil {
			return err
		}
		s.layers[len(s.layers)-1].clusters = clusters
	}
	return nil
}

// makePictures uploads the world's own, and draws those that never change.
func (r *Renderer) makePictures(s *Set, world *World, coarse *mesh.Mesh) error {
	// They must not depend on the last frame.
	r.shading = plain
	r.direct = false
	gl.ShortenQueue(false)
	s.signs = uploadPicture(world.Signs)
	// Signs are mostly read from an angle.
	s.signs.Filter(4)
	s.lamps = newLampTable(world.Lamps)
	if !r.saveMemory {
		s.lamps.upload()
	}
	s.lowest, s.highest = s.heightsAround(world.Centre, math.MaxFloat32)
	if err := r.paintHeightMap(s, world); err != nil {
		return err
	}
	if err := r.paintLightMap(s, world); err != nil {
		return err
	}
	if err := r.castWideShadows(s, world); err != nil {
		return err
	}
	r.paintSun(s)
	if world.Misty && s.has(Earth) {
		return r.bakeGround(s, world, coarse)
	}
	return nil
}

func (s *Set) has(surface Surface) bool {
	return slices.ContainsFunc(s.layers, func(l layer) bool { return l.surface == surface && len(l.tiles) > 0 })
}

// heightsAround returns the span of the tiles that reach into a square, or the height of its centre if there are none.
func (s *Set) heightsAround(centre mgl32.Vec3, halfSide float32) (lowest, highest float32) {
	lowest, highest = math.MaxFloat32, -math.MaxFloat32
	for _, l := range s.layers {
		if l.surface.isCards() {
			continue
		}
		for _, t := range l.tiles {
			if gap := t.gapTo(centre); max(gap.X(), gap.Z()) <= halfSide {
				lowest = min(lowest, t.low.Y())
				highest = max(highest, t.high.Y())
			}
		}
	}
	if lowest > highest {
		return centre.Y(), centre.Y()
	}
	return lowest, highest
}

// uploadPicture makes one clear pixel of nil.
func uploadPicture(img *image.NRGBA) gl.Texture {
	if img == nil {
		img = image.NewNRGBA(image.Rect(0, 0, 1, 1))
	}
	return gl.NewTexture(img.Rect.Size(), img.Pix, gl.Clamped)
}

// Free releases a set, which may be nil.
func (s *Set) Free() {
	if s == nil {
		return
	}
	_ = s.renderer.run(func() {
		for _, l := range s.layers {
			l.geometry.Delete()
		}
		s.freeModels()
		s.signs.Delete()
		s.materials.free()
		s.lamps.texture.Delete()
		s.heightMap.Delete()
		s.lightMap.target.Delete()
		s.bakedGround.free()
		s.wideShadow.free()
	})
}
