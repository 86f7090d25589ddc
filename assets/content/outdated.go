package content

import (
	"bytes"
	"context"
	"slices"

	"stiny/assets/gltf"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/engine/fault"
)

// conversion is the revision of what is made of a character's source. Revision 1 keeps morph targets.
// A file of an earlier one still plays, so it is converted again only when that takes no download.
const conversion = 1

func isOutdated(origin model.Origin) bool { return origin.Format > 0 && origin.Conversion < conversion }

func isOutdatedFile(path string) bool {
	origin, err := gltf.ReadOrigin(path)
	return err == nil && isOutdated(origin)
}

// MayHaveLostFace is true of a model that an earlier version converted, and so left without any morph targets that it had.
// A Rocketbox avatar's face is moved by bones.
func MayHaveLostFace(origin model.Origin) bool {
	return isOutdated(origin) && Tier(origin.Kind) != Rocketbox && origin.Kind != untexturedKind
}

// hasOutdatedStandIn is true only if the stand-in was made from a file of that name.
func (h Home) hasOutdatedStandIn(seat engine.SeatID, source string) bool {
	origin, err := gltf.ReadOrigin(h.installedPath(seat))
	return err == nil && tierOfOrigin(origin) == StandIn && origin.Source == source && isOutdated(origin)
}

// choiceJobs converts again each outdated choice of the user's whose source is in a folder.
// A choice does not name its source, so that is known by its contents.
func (h Home) choiceJobs(ctx context.Context, files folderIndex, report *Report) []job {
	outdated := map[engine.SeatID]*model.Model{}
	for _, seat := range Seats() {
		if !isOutdatedFile(h.chosenPath(seat)) {
			continue
		}
		if chosen, err := ReadModel(h.chosenPath(seat)); err == nil {
			outdated[seat] = chosen
		}
	}
	var jobs []job
	for _, name := range files.names() {
		if len(outdated) == 0 || !IsModelFile(name) || ctx.Err() != nil {
			continue
		}
		source, err := ReadModel(files.path(name))
		if err != nil || isOutdated(source.Origin) {
			continue
		}
		for _, seat := range Seats() {
			if outdated[seat] != nil && isMadeFrom(outdated[seat], source) {
				delete(outdated, seat)
				convert := func() error { return h.convertChoice(seat, files.path(name), source, report) }
				jobs = append(jobs, job{group: choiceGroup, name: string(seat), run: convert})
			}
		}
	}
	return jobs
}

func (h Home) convertChoice(seat engine.SeatID, path string, source *model.Model, report *Report) error {
	earlier, err := h.Recast(seat, source)
	if err != nil {
		return err
	}
	report.note(fault.New("your choice for %s is converted again from %s; the earlier copy is kept as %s", seat, path, earlier))
	report.noteWarnings(path, source)
	return nil
}

// isMadeFrom compares what every conversion leaves as it is: images, colours, and the corners of triangles.
func isMadeFrom(converted, source *model.Model) bool {
	sameImage := func(a, b model.Image) bool { return bytes.Equal(a, b) }
	samePrimitive := func(a, b model.Primitive) bool {
		sameCorner := func(i, j uint32) bool {
			return a.Vertices[i].Position == b.Vertices[j].Position && a.Vertices[i].Color == b.Vertices[j].Color
		}
		sameColor := converted.Materials[a.Material].Color == source.Materials[b.Material].Color
		return sameColor && slices.EqualFunc(a.Indices, b.Indices, sameCorner)
	}
	sameNode := func(a, b model.Node) bool {
		return a.Name == b.Name && slices.EqualFunc(a.Primitives, b.Primitives, samePrimitive)
	}
	return slices.EqualFunc(converted.Images, source.Images, sameImage) && slices.EqualFunc(converted.Nodes, source.Nodes, sameNode)
}
