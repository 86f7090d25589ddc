package model

import (
	"fmt"
	"slices"

	"stiny/engine/fault"
)

// Limits of a model, whatever file it came from.
const (
	MaxNodes    = 10_000
	MaxVertices = 1_000_000
	maxPixels   = 128 << 20
)

// ErrTooLarge is a model past the limits.
var ErrTooLarge = fault.New("it has over 10,000 nodes, a million vertices, or two million triangles or keys; export a lighter model")

// Allowance is what a reader has left of a limit. It keeps a small file from unpacking to a huge model.
type Allowance int

// Spend takes an amount from the allowance, and returns ErrTooLarge if there was not that much left.
func (a *Allowance) Spend(amount int) error {
	*a -= Allowance(amount)
	if *a < 0 {
		return ErrTooLarge
	}
	return nil
}

// Check finds indexes that lead nowhere and numbers that are not finite.
func (m *Model) Check() error {
	if err := m.checkSkins(); err != nil {
		return err
	}
	if err := m.checkImages(); err != nil {
		return err
	}
	if err := m.checkMaterials(); err != nil {
		return err
	}
	if err := m.checkNodes(); err != nil {
		return err
	}
	return m.checkAnimations()
}

// Finite reports whether every value is a number of a sane size.
func Finite(values ...float32) bool {
	const limit = 1e9
	for _, value := range values {
		// NaN fails both comparisons.
		sane := value > -limit && value < limit
		if !sane {
			return false
		}
	}
	return true
}

func isIndexOf[T any](index int, list []T) bool { return index >= 0 && index < len(list) }

func (m *Model) checkNodes() error {
	for i, node := range m.Nodes {
		matrix := node.Matrix()
		parentIsValid := node.Parent >= None && node.Parent < i
		skinIsValid := node.Skin == None || isIndexOf(node.Skin, m.Skins)
		if !Finite(matrix[:]...) || !parentIsValid || !skinIsValid {
			return fmt.Errorf("the node %q has an impossible transform, parent or skin", node.Name)
		}
		for _, primitive := range node.Primitives {
			if err := m.checkPrimitive(node, primitive); err != nil {
				return err
			}
		}
	}
	return nil
}

func (m *Model) checkPrimitive(node Node, primitive Primitive) error {
	if !primitive.hasValidIndices() || !isIndexOf(primitive.Material, m.Materials) {
		return fmt.Errorf("a mesh of %q refers to a vertex or material that is not there", node.Name)
	}
	if !primitive.hasValidMorphs() {
		return fmt.Errorf("a morph of %q moves a vertex that is not there, or by something that is not a number", node.Name)
	}
	for _, vertex := range primitive.Vertices {
		if !vertex.isFinite() {
			return fmt.Errorf("a vertex of %q is not a number", node.Name)
		}
		highestJoint := int(slices.Max(vertex.Joints[:]))
		if node.Skin != None && !isIndexOf(highestJoint, m.Skins[node.Skin].Joints) {
			return fmt.Errorf("a vertex of %q refers to a joint that is not in its skin", node.Name)
		}
	}
	return nil
}

func (p *Primitive) hasValidIndices() bool {
	if len(p.Indices) == 0 || len(p.Indices)%3 != 0 {
		return false
	}
	return int(slices.Max(p.Indices)) < len(p.Vertices)
}

func (v *Vertex) isFinite() bool {
	return Finite(v.Position[:]...) && Finite(v.Normal[:]...) && Finite(v.UV[:]...) && Finite(v.Color[:]...) && Finite(v.Weights[:]...)
}

func (m *Model) checkSkins() error {
	for i, skin := range m.Skins {
		if !m.isValidSkin(skin) {
			return fmt.Errorf("skin %d lacks a joint or its bind matrix", i)
		}
	}
	return nil
}

func (m *Model) isValidSkin(skin Skin) bool {
	if len(skin.Joints) == 0 || len(skin.Joints) != len(skin.InverseBinds) {
		return false
	}
	for i, node := range skin.Joints {
		if !isIndexOf(node, m.Nodes) || !Finite(skin.InverseBinds[i][:]...) {
			return false
		}
	}
	return true
}

func (m *Model) checkImages() error {
	pixels := 0
	for i, img := range m.Images {
		size, _, err := img.Config()
		if err != nil {
			return fault.New("image %d cannot be used: %w", i, err)
		}
		pixels += size.X * size.Y
		if pixels > maxPixels {
			return fault.New("its images have over %d million pixels in all", maxPixels>>20)
		}
	}
	return nil
}

func (m *Model) checkMaterials() error {
	for _, material := range m.Materials {
		if !material.Alpha.isKnown() {
			return fmt.Errorf("the material %q has an unknown alpha mode", material.Name)
		}
		for _, texture := range material.Maps() {
			if texture != nil && !m.isValidTexture(texture) {
				return fmt.Errorf("the material %q has a texture with no image or an unknown wrap", material.Name)
			}
		}
	}
	return nil
}

func (m *Model) isValidTexture(texture *Texture) bool {
	return isIndexOf(texture.Image, m.Images) && texture.WrapU.isKnown() && texture.WrapV.isKnown()
}

func (a AlphaMode) isKnown() bool { return a == Opaque || a == Mask || a == Blend }

func (w Wrap) isKnown() bool { return w == Repeat || w == Clamp || w == Mirror }

func (m *Model) checkAnimations() error {
	for _, animation := range m.Animations {
		for _, channel := range animation.Channels {
			if !isIndexOf(channel.Node, m.Nodes) || !channel.hasValidKeys() {
				return fmt.Errorf("the animation %q has a channel whose node, keys or interpolation make no sense", animation.Name)
			}
		}
	}
	return nil
}

func (c *Channel) hasValidKeys() bool {
	var valuesPerKey int
	switch c.Interpolation {
	case Step, Linear:
		valuesPerKey = 1
	case CubicSpline:
		valuesPerKey = splineValuesPerKey
	default:
		return false
	}
	if len(c.Times) == 0 || len(c.Values) != valuesPerKey*len(c.Times) {
		return false
	}
	for _, value := range c.Values {
		if !Finite(value[:]...) {
			return false
		}
	}
	return Finite(c.Times...) && slices.IsSorted(c.Times)
}
