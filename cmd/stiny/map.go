package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"time"

	"stiny/ai/arena"
	"stiny/assets/content"
	"stiny/assets/elevation"
	"stiny/assets/gltf"
	"stiny/engine/district"
	"stiny/game/stage"
	"stiny/scene/city"
	"stiny/scene/export"
)

type mapCommand struct {
	Import  mapImportCommand  `cmd:"" help:"Build a district from an OpenStreetMap file, and install it."`
	Fetch   mapFetchCommand   `cmd:"" help:"Download a neighbourhood from Overpass, and install it."`
	Heights mapHeightsCommand `cmd:"" help:"Give an installed map its hills, and keep all else in it."`
	List    mapListCommand    `cmd:"" help:"List the maps that can be played, the default first."`
	Remove  mapRemoveCommand  `cmd:"" help:"Take an installed map off the list. Its file is kept."`
	Export  mapExportCommand  `cmd:"" help:"Write a district's city as a GLB model."`
}

type cutFlags struct {
	Name   string  `help:"Its name, replacing any map that has it. Default: lhotka, praha or the file's name, numbered if taken."`
	Center *latLon `placeholder:"LAT,LON" help:"The middle of the play area, or a link to it. Default: where the streets are thickest."`
	Size   metres  `placeholder:"METRES" help:"The side of the play area, such as 800 or 1.5km. Default: 1000."`
	Places string  `placeholder:"F.toml" help:"Places to move, rename or add."`
	JSON   bool    `help:"Print the result as one JSON object."`
	elevationFlag
}

type elevationFlag struct {
	Elevation string `placeholder:"FILE|DIR" help:"Heights: .hgt files (plain, zip or gz) or terrarium tiles."`
}

func (c *cutFlags) cut(bar *progress) content.MapOptions {
	return content.MapOptions{
		Name:       c.Name,
		Centre:     (*district.LatLon)(c.Center),
		Side:       district.Length(math.Ceil(float64(c.Size))) * district.Metre,
		Places:     c.Places,
		Elevation:  c.Elevation,
		OnProgress: bar.showMap,
		Referee:    arena.Fairness,
	}
}

type mapImportCommand struct {
	File string `arg:"" help:"An .osm, .pbf, .gz, .bz2, .json or .geojson file."`
	cutFlags
}

func (c *mapImportCommand) Run(w *world) error {
	if content.IsModelFile(c.File) {
		return fmt.Errorf("%s is a model, not a map; it is cast with `stiny content import FILE --as ada`", c.File)
	}
	bar := newProgress(w)
	d, err := content.SurveyContext(w.ctx, c.File, c.cut(bar))
	bar.erase()
	if err != nil {
		return explainInterrupt(err)
	}
	return c.install(w, d)
}

type mapFetchCommand struct {
	Place *latLon `arg:"" optional:"" help:"Coordinates, or a link that holds them. It is the same as --center."`
	cutFlags
	overpassFlag
	terrainFlag
}

func (c *mapFetchCommand) Run(w *world) error {
	if c.Place != nil && c.Center != nil {
		return usageError{errors.New("the place is given twice; give it either after `map fetch` or with --center")}
	}
	c.Center = cmp.Or(c.Center, c.Place)
	if c.Center == nil {
		return errors.New("say where, with coordinates or a link to a map, as in --center 50.0755,14.4378")
	}
	hosts := content.Hosts{Overpass: c.Overpass, Terrain: c.terrainOr(elevation.Mapterhorn)}
	bar := newProgress(w)
	d, err := content.Fetch(w.ctx, hosts, c.cut(bar), func(retryAt time.Time) {
		bar.erase()
		w.tellOverpassIsBusy(retryAt)
	})
	bar.erase()
	if err != nil {
		return explainInterrupt(err)
	}
	return c.install(w, d)
}

type mapHeightsCommand struct {
	Name string `arg:"" help:"An installed map."`
	elevationFlag
	terrainFlag
	JSON bool `help:"Print the result as one JSON object."`
}

func (c *mapHeightsCommand) Run(w *world) error {
	bar := newProgress(w)
	stored, err := c.addHeights(w, bar)
	bar.erase()
	if err != nil {
		return explainInterrupt(fmt.Errorf("cannot add heights to %s: %w", c.Name, err))
	}
	return summarizeMap(stored, stored.Warnings).print(w, c.JSON)
}

func (c *mapHeightsCommand) addHeights(w *world, bar *progress) (content.StoredMap, error) {
	var from elevation.Source
	var err error
	if c.Elevation == "" {
		from, err = content.Hosts{Terrain: c.terrainOr(elevation.Mapterhorn)}.HeightsSource()
	} else if from, err = elevation.Open(w.ctx, c.Elevation); err != nil {
		err = fmt.Errorf("--elevation %s: %w", c.Elevation, err)
	}
	if err != nil {
		return content.StoredMap{}, err
	}
	return w.home.AddHeights(w.ctx, c.Name, from, bar.showMap)
}

func (w *world) tellOverpassIsBusy(retryAt time.Time) {
	wait := max(time.Until(retryAt), 0)
	w.tell("Overpass was busy; it is asked again in %.0f s", wait.Seconds())
}

// openMap opens what --map names. With no name, a damaged Lhotka is reported and the practice district takes its place.
func (w *world) openMap(nameOrFile string, referee content.Referee) (*district.District, error) {
	if nameOrFile != "" {
		d, err := w.home.MapContext(w.ctx, nameOrFile, referee)
		return d, explainInterrupt(err)
	}
	d, problem := w.home.DefaultMap()
	if problem != nil {
		w.tell("going on with the practice district: %v", problem)
	}
	return d, nil
}

type mapExportCommand struct {
	Map string `placeholder:"NAME|FILE" help:"${map_help}"`
	Out string `required:"" placeholder:"F.glb" help:"The model to write."`
}

func (c *mapExportCommand) Run(w *world) error {
	if !strings.EqualFold(filepath.Ext(c.Out), ".glb") {
		return fmt.Errorf("--out %s does not end in .glb, and an export is always a GLB", c.Out)
	}
	d, err := w.openMap(c.Map, nil)
	if err != nil {
		return err
	}
	m, err := export.Model(city.Build(d, w.home.Material).World)
	if err != nil {
		return err
	}
	m.Origin.Copyright = stage.MapNotice(d)
	data, err := gltf.Encode(m)
	if err != nil {
		return err
	}
	if w.ctx.Err() != nil {
		return explainInterrupt(w.ctx.Err())
	}
	if err := content.Store(c.Out, data); err != nil {
		return err
	}
	_, err = fmt.Fprintln(w.stdout, c.Out)
	return err
}

type mapListCommand struct{}

func (*mapListCommand) Run(w *world) error {
	// Scripts read bare names.
	list := w.home.CheckMaps
	if terminalOf(w.stdout) != nil {
		list = w.mapTable
	}
	rows, problems := list()
	for _, problem := range problems {
		w.tell("%v", problem)
	}
	return w.table(rows)
}

func (w *world) mapTable() (rows []string, problems []error) {
	playable, problems := w.home.DescribeMaps()
	for _, m := range playable {
		land := "flat"
		if m.HasHills {
			land = "with hills"
		}
		width := float64(m.Area.Width().Metres()) / 1000
		height := float64(m.Area.Height().Metres()) / 1000
		rows = append(rows, fmt.Sprintf("%s\t%s\t%.1f by %.1f km\t%s", m.Name, oneLine(m.Title), width, height, land))
	}
	return rows, problems
}

type mapRemoveCommand struct {
	Name string `arg:"" help:"An installed map."`
}

func (c *mapRemoveCommand) Run(w *world) error {
	removed, err := w.home.RemoveMap(c.Name)
	if err != nil {
		return err
	}
	const summary = "Removed the map %s. Its file is kept as %s; to bring it back, rename that to %s.\n"
	_, err = fmt.Fprintf(w.stdout, summary, removed.Name, removed.KeptAs, filepath.Base(removed.File))
	return err
}
