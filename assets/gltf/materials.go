package gltf

import (
	"cmp"

	"stiny/assets/model"
)

func (r *reader) readMaterials() error {
	imageAt := map[int]int{}
	var failure error
	load := func(info *textureInfo) *model.Texture {
		if info == nil || failure != nil {
			return nil
		}
		if info.TexCoord != 0 {
			r.warn("textures on a second set of coordinates are left out")
			return nil
		}
		var t *model.Texture
		t, failure = r.readTexture(info.Index, imageAt)
		return t
	}
	// The material added last is for primitives that name none.
	for _, m := range append(r.Materials[:len(r.Materials):len(r.Materials)], material{}) {
		r.model.Materials = append(r.model.Materials, model.Material{
			Name: m.Name, Color: valueOr(m.PBR.Color, model.White), Emissive: m.Emissive,
			Metallic: valueOr(m.PBR.Metallic, 1), Roughness: valueOr(m.PBR.Roughness, 1),
			Alpha: cmp.Or(m.Alpha, model.Opaque), Cutoff: valueOr(m.Cutoff, 0.5), TwoSided: m.TwoSided,
			ColorMap: load(m.PBR.ColorMap), NormalMap: load(m.NormalMap), MetalRoughMap: load(m.PBR.MetalRoughMap), EmissiveMap: load(m.EmissiveMap),
		})
	}
	return failure
}

// readTexture loads each image once, and notes where it went in imageAt.
func (r *reader) readTexture(index int, imageAt map[int]int) (*model.Texture, error) {
	t, err := at(r.Textures, index, "texture")
	if err != nil {
		return nil, err
	}
	source := valueOr(t.Source, model.None)
	if _, loaded := imageAt[source]; !loaded {
		data, err := r.readImage(source)
		if err != nil {
			return nil, err
		}
		imageAt[source], r.model.Images = len(r.model.Images), append(r.model.Images, data)
	}
	var s sampler
	if t.Sampler != nil {
		s, err = at(r.Samplers, *t.Sampler, "sampler")
	}
	return &model.Texture{Image: imageAt[source], WrapU: cmp.Or(s.WrapS, model.Repeat), WrapV: cmp.Or(s.WrapT, model.Repeat)}, err
}

func (r *reader) readImage(index int) ([]byte, error) {
	p, err := at(r.Images, index, "image")
	switch {
	case err != nil:
		return nil, err
	case p.BufferView == nil:
		return r.fetch(p.URI)
	}
	data, _, err := r.view(*p.BufferView)
	// A copy lets the rest of the file be freed.
	if r.numbers -= len(data) / 8; r.numbers < 0 {
		return nil, errFileTooLarge
	}
	return append([]byte(nil), data...), err
}
