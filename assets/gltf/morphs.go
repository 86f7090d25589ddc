package gltf

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// Morph targets have limits of their own, since a model is of use without them.
const (
	maxMorphsOfMesh = 512
	maxMorphNumbers = 64 << 20
	maxMoves        = 2_000_000
)

const tooManyMorphs = "some morph targets are left out, since there are too many"

// Smaller changes than these are an exporter's rounding.
const (
	leastMove = 1e-6
	leastTurn = 0.02
)

// meshExtras is where exporters put the names of morph targets, on a mesh or on its primitives.
type meshExtras struct {
	TargetNames []string `json:"targetNames"`
}

// morphing is what a node and its mesh say about the targets of the mesh's primitives.
type morphing struct {
	names       []string
	weights     []float32
	expressions []expression
}

func (r *reader) morphingOf(nodeIndex int, source mesh) morphing {
	found := morphing{names: targetNames(source.Extras), weights: source.Weights, expressions: r.expressionsOf(nodeIndex)}
	if own := r.Nodes[nodeIndex].Weights; own != nil {
		found.weights = own
	}
	if found.names == nil && len(source.Primitives) > 0 {
		found.names = targetNames(source.Primitives[0].Extras)
	}
	return found
}

// targetNames finds nothing in extras of any other shape.
func targetNames(raw json.RawMessage) []string {
	var decoded meshExtras
	_ = json.Unmarshal(raw, &decoded)
	return decoded.TargetNames
}

// name numbers a target that has no name of its own.
func (m morphing) name(target int) string {
	if target < len(m.names) && m.names[target] != "" && slices.Index(m.names, m.names[target]) == target {
		return m.names[target]
	}
	return fmt.Sprint("Target ", target+1)
}

func (m morphing) weight(target int) float32 {
	if target < len(m.weights) {
		return m.weights[target]
	}
	return 0
}

// applyDefaultWeights moves the vertices to the shape that the file shows at rest.
func (r *reader) applyDefaultWeights(vertices []model.Vertex, targets []attributes, shapes morphing) error {
	for i, target := range targets {
		weight := shapes.weight(i)
		if weight == 0 {
			continue
		}
		displace := func(vertex *model.Vertex, row []float32) {
			vertex.Position = vertex.Position.Add(mgl32.Vec3(row).Mul(weight))
		}
		if err := r.readAttribute(vertices, target.Position, displace, vec3); err != nil {
			return err
		}
		turn := func(vertex *model.Vertex, row []float32) {
			vertex.Normal = model.Unit(vertex.Normal.Add(mgl32.Vec3(row).Mul(weight)))
		}
		if err := r.readAttribute(vertices, target.Normal, turn, vec3); err != nil {
			return err
		}
	}
	return nil
}

// addMorphs gives a primitive its targets and expressions. If they cannot be read, it warns and gives it none.
func (r *reader) addMorphs(converted *model.Primitive, targets []attributes, shapes morphing) {
	morphs, err := r.readMorphs(converted, targets, shapes)
	switch {
	case errors.Is(err, model.ErrTooLarge):
		r.warn(tooManyMorphs)
	case err != nil:
		r.warn("damaged morph targets are left out")
	default:
		converted.Morphs = slices.DeleteFunc(morphs, func(morph model.Morph) bool { return len(morph.Moves) == 0 })
	}
}

func (r *reader) readMorphs(converted *model.Primitive, targets []attributes, shapes morphing) ([]model.Morph, error) {
	if len(targets) > maxMorphsOfMesh {
		return nil, model.ErrTooLarge
	}
	var morphs []model.Morph
	for i, target := range targets {
		// At full weight a morph goes the rest of the way from its default weight.
		moves, err := r.readMoves(target, len(converted.Vertices), 1-shapes.weight(i))
		if err != nil {
			return nil, err
		}
		morphs = append(morphs, model.Morph{Name: shapes.name(i), Moves: moves})
	}
	return r.withExpressions(morphs, shapes.expressions)
}

func (r *reader) readMoves(target attributes, vertexCount int, scale float32) ([]model.Move, error) {
	positions, err := r.readChanges(target.Position, vertexCount)
	if err != nil {
		return nil, err
	}
	normals, err := r.readChanges(target.Normal, vertexCount)
	if err != nil {
		return nil, err
	}
	var moves []model.Move
	for i := range max(positions.rows(), normals.rows()) {
		move := model.Move{Vertex: uint32(i), Position: positions.vec3OrZero(i).Mul(scale), Normal: normals.vec3OrZero(i).Mul(scale)}
		if move.Position.LenSqr() > leastMove*leastMove || move.Normal.LenSqr() > leastTurn*leastTurn {
			moves = append(moves, move)
		}
	}
	return moves, r.movesLeft.Spend(len(moves))
}

// readChanges returns a row for each vertex, or with no index an empty table.
func (r *reader) readChanges(index *int, vertexCount int) (table, error) {
	changes, err := r.readAccessorWithin(&r.morphNumbersLeft, index, vec3)
	if err != nil || index == nil {
		return table{}, err
	}
	if changes.rows() != vertexCount || !model.Finite(changes.values...) {
		return table{}, errMismatchedMesh
	}
	return changes, nil
}
