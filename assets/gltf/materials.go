package gltf

import (
	"bytes"
	"cmp"
	"slices"

	"stiny/assets/model"
)

const (
	defaultAlphaCutoff = 0.5
	// imageBytesPerNumber is the rate at which images count against the limit of numbers.
	imageBytesPerNumber = 8
)

// readMaterials adds the file's materials, and after them the default one.
func (r *reader) readMaterials() error {
	withDefault := append(slices.Clone(r.Materials), material{})
	for _, source := range withDefault {
		converted, err := r.readMaterial(source)
		if err != nil {
			return err
		}
		r.model.Materials = append(r.model.Materials, converted)
	}
	return nil
}

// defaultMaterial is the index of the material for primitives that name none.
func (r *reader) defaultMaterial() int { return len(r.Materials) }

func (r *reader) readMaterial(source material) (model.Material, error) {
	converted := model.Material{
		Name:      source.Name,
		Color:     valueOr(source.PBR.Color, model.White),
		Emissive:  source.Emissive,
		Metallic:  valueOr(source.PBR.Metallic, 1),
		Roughness: valueOr(source.PBR.Roughness, 1),
		Alpha:     cmp.Or(source.Alpha, model.Opaque),
		Cutoff:    valueOr(source.Cutoff, defaultAlphaCutoff),
		TwoSided:  source.TwoSided,
	}
	var err error
	if converted.ColorMap, err = r.readTexture(source.PBR.ColorMap); err != nil {
		return converted, err
	}
	if converted.NormalMap, err = r.readTexture(source.NormalMap); err != nil {
		return converted, err
	}
	if converted.MetalRoughMap, err = r.readTexture(source.PBR.MetalRoughMap); err != nil {
		return converted, err
	}
	converted.EmissiveMap, err = r.readTexture(source.EmissiveMap)
	return converted, err
}

// readTexture returns nil if there is no texture, or it is left out.
func (r *reader) readTexture(info *textureInfo) (*model.Texture, error) {
	if info == nil {
		return nil, nil
	}
	if info.TexCoord != 0 {
		r.warn("textures on a second set of coordinates are left out")
		return nil, nil
	}
	source, err := lookUp(r.Textures, info.Index, "texture")
	if err != nil {
		return nil, err
	}
	image, err := r.addImage(valueOr(source.Source, model.None))
	if err != nil {
		return nil, err
	}
	var wraps sampler
	if source.Sampler != nil {
		wraps, err = lookUp(r.Samplers, *source.Sampler, "sampler")
		if err != nil {
			return nil, err
		}
	}
	return &model.Texture{Image: image, WrapU: cmp.Or(wraps.WrapS, model.Repeat), WrapV: cmp.Or(wraps.WrapT, model.Repeat)}, nil
}

// addImage returns the model's index of one of the file's images, which it reads only the first time.
func (r *reader) addImage(index int) (int, error) {
	if modelIndex, added := r.modelImages[index]; added {
		return modelIndex, nil
	}
	data, err := r.readImage(index)
	if err != nil {
		return model.None, err
	}
	r.modelImages[index] = len(r.model.Images)
	r.model.Images = append(r.model.Images, data)
	return r.modelImages[index], nil
}

func (r *reader) readImage(index int) ([]byte, error) {
	source, err := lookUp(r.Images, index, "image")
	if err != nil {
		return nil, err
	}
	if source.BufferView == nil {
		return r.readURI(source.URI)
	}
	data, _, err := r.readBufferView(*source.BufferView)
	if err != nil {
		return nil, err
	}
	if err := r.numbersLeft.Spend(len(data) / imageBytesPerNumber); err != nil {
		return nil, errFileTooLarge
	}
	// A copy lets the rest of the file be freed.
	return bytes.Clone(data), nil
}
