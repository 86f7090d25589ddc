package content

import (
	"context"
	"errors"
	"slices"

	"stiny/assets/elevation"
	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/engine/fault"
)

// AddHeights gives an installed map heights, in place of any that it has. Its streets, its places and all else stay as they are.
// Once ctx has ended it changes nothing. onProgress may be nil.
func (h Home) AddHeights(ctx context.Context, name string, from elevation.Source, onProgress func(MapProgress)) (StoredMap, error) {
	name, err := h.nameMeantBy(name)
	if err != nil {
		return StoredMap{}, err
	}
	if _, isBoard := h.board(name); isBoard {
		return StoredMap{}, fault.New("the map %s is built in, and has hills of its own", name)
	}
	before, err := h.installedMap(name)
	if err != nil {
		return StoredMap{}, err
	}
	options := MapOptions{OnProgress: onProgress}
	land, err := elevation.Sample(ctx, from, before.Origin, before.Area, options.reporter(ReadingHeights))
	if err != nil {
		return StoredMap{}, err
	}

	lock, err := h.lockMaps(ctx)
	if err != nil {
		return StoredMap{}, err
	}
	defer lock.Close()
	// It may have been imported again while the tiles were read.
	current, err := h.installedMap(name)
	if err != nil {
		return StoredMap{}, err
	}
	if !haveSameArea(current, before) {
		return StoredMap{}, fault.New("the map %s was replaced meanwhile; try again", name)
	}
	path, _ := h.findMapFile(name)
	return writeWithHeights(ctx, path, current, land)
}

// writeWithHeights must be called with the lock of lockMaps held.
func writeWithHeights(ctx context.Context, path string, installed *district.District, land *elevation.Land) (StoredMap, error) {
	raised, err := land.AddTo(installed)
	if err != nil {
		return StoredMap{}, err
	}
	if _, err := writeMap(ctx, path, raised); err != nil {
		return StoredMap{}, err
	}
	return StoredMap{District: raised, Change: MapGivenHeights, Warnings: land.Warnings}, nil
}

func haveSameArea(a, b *district.District) bool { return a.Origin == b.Origin && a.Area == b.Area }

// WithInstalledHeights gives a flat district the heights of the installed map of its name, if that is of the same area.
func (h Home) WithInstalledHeights(flat *district.District) (*district.District, error) {
	path, _ := h.mapFile(flat.Name)
	// A map that is missing or damaged has no heights to give.
	installed, _ := readMap(path)
	if installed == nil || installed.Heights == nil || flat.Heights != nil || !haveSameArea(installed, flat) {
		return flat, nil
	}
	return elevation.LandOf(installed.Plan).AddTo(flat)
}

// supplyHeights gives them to the installed copy of a real map, if that is flat.
func (h Home) supplyHeights(ctx context.Context, wanted realMap, from elevation.Source, report *Report, onStep func(MapProgress)) error {
	installed := h.copyOf(wanted)
	if !installed.isFlat {
		return errLeftAlone
	}
	stored, err := h.AddHeights(ctx, numberedName(wanted.site.Name, installed.number), from, onStep)
	for _, warning := range stored.Warnings {
		report.note(fault.New("%s: %s", stored.Name, errors.New(warning)))
	}
	if err == nil {
		report.addMap(stored.Name)
	}
	return err
}

// sampleGiven reads the heights that Elevation names.
func (c MapOptions) sampleGiven(ctx context.Context, files *elevation.Files, site survey.Site) (*elevation.Land, error) {
	land, err := elevation.Sample(ctx, files, site.Origin, site.PlayArea(), c.reporter(ReadingHeights))
	if errors.Is(err, elevation.ErrElsewhere) && c.Centre != nil {
		err = fault.New("%w; or else --center, whose latitude comes first, is wrong", err)
	}
	if err != nil {
		return nil, c.explainElevation(err)
	}
	return land, nil
}

func (c MapOptions) explainElevation(err error) error {
	return fault.New("--elevation %s: %w", c.Elevation, err)
}

// tryHeights adds heights that the user did not name. If they cannot be used, the map stays flat and says why.
func (c MapOptions) tryHeights(ctx context.Context, flat BuiltMap, from elevation.Source) (BuiltMap, error) {
	land, err := elevation.Sample(ctx, from, flat.Origin, flat.Area, c.reporter(ReadingHeights))
	if err != nil {
		flat.HeightsProblem = err
		return flat, ctx.Err()
	}
	return flat.on(land)
}

// on returns the map with heights.
func (b BuiltMap) on(land *elevation.Land) (BuiltMap, error) {
	d, err := land.AddTo(b.District)
	return BuiltMap{District: d, Warnings: slices.Concat(b.Warnings, land.Warnings)}, err
}
