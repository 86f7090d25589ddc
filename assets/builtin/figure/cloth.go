package figure

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// cloth is what a surface is cut from. The zero value is felt with no stitches.
type cloth struct {
	fabric model.Fabric
	// hem is how far in from the edges a row of stitches runs, or 0 for none.
	hem float32
	// crosswise has the grain run along u.
	crosswise bool
}

// coatCloth is twill for a trench coat, and else tweed.
func (b *builder) coatCloth(hem float32) cloth {
	if b.Trench {
		return cloth{fabric: model.Twill, hem: hem}
	}
	return cloth{fabric: model.Tweed, hem: hem}
}

// layOn gives each of a grid's vertices its UV, so that the cloth has its true size.
func (c cloth) layOn(vertices []model.Vertex, mesh grid) {
	width, height := mesh.columns+1, mesh.rows+1
	across := c.measure(height, width, func(row, column int) vec { return vertices[row*width+column].Position })
	along := c.measure(width, height, func(column, row int) vec { return vertices[row*width+column].Position })
	for i := range vertices {
		row, column := i/width, i%width
		vertices[i].UV = c.fabric.UV(across[row][column], along[column][row])
		if c.crosswise {
			vertices[i].UV = c.fabric.UV(along[column][row], across[row][column])
		}
	}
}

// measure gives each point of some lines its distance from the stitches at the nearer end. Cloth with none is measured along the longest
// line alone, which keeps its grain square, and from a little way before its edge.
func (c cloth) measure(lines, points int, at func(line, point int) vec) [][]float32 {
	const beforeEdge = 0.05
	lengthsOf := func(line int) []float32 {
		lengths := []float32{beforeEdge}
		for point := 1; point < points; point++ {
			lengths = append(lengths, lengths[point-1]+at(line, point).Sub(at(line, point-1)).Len())
		}
		return lengths
	}
	longest := lengthsOf(0)
	for line := 1; line < lines; line++ {
		if lengths := lengthsOf(line); lengths[points-1] > longest[points-1] {
			longest = lengths
		}
	}
	distances := slices.Repeat([][]float32{longest}, lines)
	if c.hem == 0 {
		return distances
	}
	halfway, _ := slices.BinarySearch(longest, (beforeEdge+longest[points-1])/2)
	halfway = int(mgl32.Clamp(float32(halfway), 1, float32(points-2)))
	for line := range distances {
		lengths := lengthsOf(line)
		end := lengths[points-1]
		for point, length := range lengths {
			fromStart, fromEnd := length-beforeEdge-c.hem, end-length-c.hem
			switch {
			case point < halfway:
				lengths[point] = fromStart
			case point > halfway:
				lengths[point] = fromEnd
			default:
				lengths[point] = max(fromStart, fromEnd)
			}
		}
		distances[line] = lengths
	}
	return distances
}
