package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Limits of a model, whatever file it came from.
const (
	MostNodes    = 10_000
	MostVertices = 1_000_000
	MostPixels   = 128 << 20
)

// Check finds indexes that lead nowhere and numbers that are not finite.
func (m *Model) Check() error {
	return cmp.Or(m.checkSkins(), m.checkMaterials(), m.checkNodes(), m.checkAnimations())
}

// Finite reports whether every value is a number of a sane size.
func Finite(values ...float32) bool {
	return !slices.ContainsFunc(values, func(v float32) bool { return !(v > -1e9 && v < 1e9) })
}

func within[T any](index int, list []T) bool { return index >= 0 && index < len(list) }

func (m *Model) checkNodes() error {
	for i, node := range m.Nodes {
		if matrix := node.Matrix(); !Finite(matrix[:]...) || node.Parent < None || node.Parent >= i || node.Skin != None && !within(node.Skin, m.Skins) {
			return fmt.Errorf("the node %q has an impossible transform, parent or skin", node.Name)
		}
		for _, p := range node.Primitives {
			if len(p.Indices) == 0 || len(p.Indices)%3 != 0 || int(slices.Max(p.Indices)) >= len(p.Vertices) || !within(p.Material, m.Materials) {
				return fmt.Errorf("a mesh of %q refers to a vertex or material that is not there", node.Name)
			}
			for _, v := range p.Vertices {
				if !Finite(v.Position[:]...) || !Finite(v.Normal[:]...) || !Finite(v.UV[:]...) || !Finite(v.Color[:]...) || !Finite(v.Weights[:]...) {
					return fmt.Errorf("a vertex of %q is not a number", node.Name)
				}
				if node.Skin != None && !within(int(slices.Max(v.Joints[:])), m.Skins[node.Skin].Joints) {
					return fmt.Errorf("a vertex of %q refers to a joint that is not in its skin", node.Name)
				}
			}
		}
	}
	return nil
}

func (m *Model) checkSkins() error {
	for i, skin := range m.Skins {
		if len(skin.Joints) == 0 || len(skin.Joints) != len(skin.InverseBinds) ||
			slices.ContainsFunc(skin.Joints, func(node int) bool { return !within(node, m.Nodes) }) ||
			slices.ContainsFunc(skin.InverseBinds, func(b mgl32.Mat4) bool { return !Finite(b[:]...) }) {
			return fmt.Errorf("skin %d lacks a joint or its bind matrix", i)
		}
	}
	return nil
}

func (m *Model) checkMaterials() error {
	pixels := 0
	for i, img := range m.Images {
		size, _, err := img.Config()
		if err != nil {
			return fmt.Errorf("image %d cannot be used: %w", i, err)
		}
		if pixels += size.X * size.Y; pixels > MostPixels {
			return fmt.Errorf("its images have over %d million pixels in all", MostPixels>>20)
		}
	}
	wraps := []Wrap{Repeat, Clamp, Mirror}
	for _, material := range m.Materials {
		if !slices.Contains([]AlphaMode{Opaque, Mask, Blend}, material.Alpha) {
			return fmt.Errorf("the material %q has an unknown alpha mode", material.Name)
		}
		for _, t := range material.Maps() {
			if t != nil && (!within(t.Image, m.Images) || !slices.Contains(wraps, t.WrapU) || !slices.Contains(wraps, t.WrapV)) {
				return fmt.Errorf("the material %q has a texture with no image or an unknown wrap", material.Name)
			}
		}
	}
	return nil
}

func (m *Model) checkAnimations() error {
	for _, a := range m.Animations {
		for _, c := range a.Channels {
			perKey := map[Interpolation]int{Step: 1, Linear: 1, CubicSpline: 3}[c.Interpolation]
			if !within(c.Node, m.Nodes) || perKey == 0 || len(c.Times) == 0 || len(c.Values) != perKey*len(c.Times) ||
				!Finite(c.Times...) || !slices.IsSorted(c.Times) || slices.ContainsFunc(c.Values, func(v mgl32.Vec4) bool { return !Finite(v[:]...) }) {
				return fmt.Errorf("the animation %q has a channel whose node, keys or interpolation make no sense", a.Name)
			}
		}
	}
	return nil
}

// ErrTooLarge is a model past the limits.
var ErrTooLarge = errors.New("it has over 10,000 nodes, a million vertices, or two million triangles or keys; export a lighter model")
