package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"stiny/ai/arena"
	"stiny/assets/content"
	"stiny/assets/gltf"
	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/game/stage"
	"stiny/scene/city"
	"stiny/scene/export"
)

type mapCommand struct {
	Import mapImportCommand `cmd:"" help:"Build a district from an OpenStreetMap file, and install it."`
	Fetch  mapFetchCommand  `cmd:"" help:"Download a neighbourhood from Overpass, and install it."`
	List   mapListCommand   `cmd:"" help:"List the maps that can be played, the default first."`
	Export mapExportCommand `cmd:"" help:"Write a district's city as a GLB model."`
}

type cutFlags struct {
	Name   string  `help:"The name to install it under. Default: lhotka if it covers Lhotka, else the file's name."`
	Center *latLon `placeholder:"LAT,LON" help:"The middle of the play area. Default: where the streets are thickest."`
	Size   int32   `placeholder:"METRES" help:"The side of the play area. Default: 1000."`
	Places string  `placeholder:"F.toml" help:"Places to move, rename or add."`
	JSON   bool    `help:"Print the result as one JSON object."`
}

func (c *cutFlags) cut() content.Cut {
	return content.Cut{Name: c.Name, Centre: (*district.LatLon)(c.Center), Side: district.Length(c.Size) * district.Metre, Places: c.Places, Referee: arena.Fairness}
}

type mapImportCommand struct {
	File string `arg:"" help:"An .osm, .pbf, .gz, .bz2, .json or .geojson file."`
	cutFlags
}

func (c *mapImportCommand) Run(w *world) error {
	d, err := content.Survey(c.File, c.cut())
	if err != nil {
		return err
	}
	return c.install(w, d)
}

type mapFetchCommand struct {
	cutFlags
	overpassFlag
}

func (c *mapFetchCommand) Run(w *world) error {
	if c.Center == nil {
		return errors.New("say where, as in --center 50.0755,14.4378")
	}
	d, err := content.Fetch(w.ctx, c.Overpass, c.cut())
	if err != nil {
		return err
	}
	return c.install(w, d)
}

type mapExportCommand struct {
	Map string `placeholder:"NAME|FILE" help:"An installed map or an OpenStreetMap file. Default: lhotka if it is installed, else practice."`
	Out string `required:"" placeholder:"F.glb" help:"The model to write."`
}

func (c *mapExportCommand) Run(w *world) error {
	if !strings.EqualFold(filepath.Ext(c.Out), ".glb") {
		return fmt.Errorf("--out %s does not end in .glb, and an export is always a GLB", c.Out)
	}
	d, err := w.home.Map(c.Map, nil)
	if err != nil {
		return err
	}
	m, err := export.Model(city.Build(d, w.home.Material).World)
	if err != nil {
		return err
	}
	m.Origin.Copyright = stage.Notice(d)
	data, err := gltf.Encode(m)
	if err == nil {
		err = content.Store(c.Out, data)
	}
	if err == nil {
		fmt.Fprintln(w.stdout, c.Out)
	}
	return err
}

func (c *cutFlags) install(w *world, d content.Surveyed) error {
	if err := w.home.InstallMap(d.District); err != nil {
		return err
	}
	result := struct {
		Name      string   `json:"name"`
		Buildings int      `json:"buildings"`
		StreetKM  float64  `json:"street_km"`
		Places    int      `json:"places"`
		Warnings  []string `json:"warnings"`
	}{d.Name, survey.BuildingsInPlay(&d.Plan), float64(survey.StreetLength(&d.Plan).Metres()) / 1000, len(d.Places), append([]string{}, d.Warnings...)}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(result)
	}
	for _, warning := range result.Warnings {
		w.tell("%s", warning)
	}
	_, err := fmt.Fprintf(w.stdout, "Installed the map %s: %d buildings, %.1f km of streets and %d places.\n", result.Name, result.Buildings, result.StreetKM, result.Places)
	return err
}

type mapListCommand struct{}

func (*mapListCommand) Run(w *world) error {
	_, err := fmt.Fprintln(w.stdout, strings.Join(w.home.Maps(), "\n"))
	return err
}
