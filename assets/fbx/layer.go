package fbx

// layer is values that belong to a mesh's corners, points or polygons.
type layer struct {
	// mapping says which of those they belong to.
	mapping string
	values  []float64
	// indices is nil if the values are listed directly.
	indices []float64
	// width is how many numbers make one value.
	width int
}

// layerFormat names the records that hold a layer.
type layerFormat struct {
	element, values, indices string
	width                    int
}

var (
	normalLayer   = layerFormat{element: "LayerElementNormal", values: "Normals", indices: "NormalsIndex", width: 3}
	uvLayer       = layerFormat{element: "LayerElementUV", values: "UV", indices: "UVIndex", width: 2}
	materialLayer = layerFormat{element: "LayerElementMaterial", values: "Materials", width: 1}
)

// readLayer returns zeros throughout for a layer that the geometry lacks.
func readLayer(geometry *object, format layerFormat) layer {
	element := geometry.child(format.element)
	values := element.childArray(format.values)
	if values == nil {
		return layer{mapping: "AllSame", values: make([]float64, format.width), width: format.width}
	}
	result := layer{mapping: element.childText("MappingInformationType"), values: values, width: format.width}
	if element.childText("ReferenceInformationType") != "Direct" {
		result.indices = element.childArray(format.indices)
	}
	return result
}

// cornerID is a corner of a polygon, by each of the indexes that a layer may use.
type cornerID struct {
	corner, point, polygon int
}

// valueAt returns nil for a value that is missing.
func (l layer) valueAt(id cornerID) []float64 {
	index := 0
	switch l.mapping {
	case "ByPolygonVertex":
		index = id.corner
	case "ByVertice", "ByVertex":
		index = id.point
	case "ByPolygon":
		index = id.polygon
	}
	if l.indices != nil {
		if index >= len(l.indices) {
			return nil
		}
		index = int(l.indices[index])
	}
	if index < 0 || index >= len(l.values)/l.width {
		return nil
	}
	start := index * l.width
	return l.values[start : start+l.width]
}
