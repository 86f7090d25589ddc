package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// Set is a world that has been loaded.
type Set struct {
	renderer *Renderer
	layers   []layer
	toSun    mgl32.Vec3
	misty    bool

	materials     materials
	crowns, signs gl.Texture
	lightMap      lightMap
	wideShadow    shadowMap
	// bakedGround is nil unless the world is misty, which hides where it ends.
	bakedGround *bakedGround
}

// Load uploads a world. It empties the world's layers and returns memory as it goes, so that nothing large is held twice.
func (r *Renderer) Load(world *World) (*Set, error) {
	s := &Set{renderer: r, toSun: world.ToSun, misty: world.Misty}
	usedMaterials := world.materialsUsed()
	gl.ReturnMemory()
	for i, from := range world.Layers {
		world.Layers[i].Tiles = nil
		err := r.run(func() { s.layers = append(s.layers, uploadLayer(from)) })
		if err != nil {
			return nil, err
		}
	}
	gl.ReturnMemory()
	if err := s.materials.load(r, world, usedMaterials); err != nil {
		return nil, err
	}
	gl.ReturnMemory()
	err := r.context.Do(func() error { return r.makePictures(s, world) })
	return s, err
}

// makePictures uploads the world's own, and draws those that never change.
func (r *Renderer) makePictures(s *Set, world *World) error {
	s.crowns = uploadPicture(world.Crowns)
	s.signs = uploadPicture(world.Signs)
	// Signs are mostly read from an angle.
	s.signs.Filter(4)
	if err := r.paintLightMap(&s.lightMap, world); err != nil {
		return err
	}
	if err := r.castWideShadows(s, world); err != nil {
		return err
	}
	if world.Misty {
		return r.bakeGround(s, world)
	}
	return nil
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
		s.crowns.Delete()
		s.signs.Delete()
		s.materials.free()
		s.lightMap.target.Delete()
		s.bakedGround.free()
		s.wideShadow.free()
	})
}
