package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"stiny/assets/content"
	"stiny/assets/survey"
	"stiny/engine/district"
)

type mapCommand struct {
	Import mapImportCommand `cmd:"" help:"Build a district from an OpenStreetMap file, and install it."`
	List   mapListCommand   `cmd:"" help:"List the maps that can be played, the default first."`
}

type mapImportCommand struct {
	File   string  `arg:"" help:"A .pbf, .osm, .osm.gz or .osm.bz2 file."`
	Name   string  `help:"The name to install it under. Default: lhotka if it covers Lhotka, else the file's name."`
	Center *latLon `placeholder:"LAT,LON" help:"The middle of the play area. Default: the middle of the file."`
	Size   int32   `placeholder:"METRES" help:"The side of the play area. Default: 1000."`
	JSON   bool    `help:"Print the result as one JSON object."`
}

func (c *mapImportCommand) Run(w *world) error {
	d, err := content.Survey(c.File, content.Cut{Name: c.Name, Centre: (*district.LatLon)(c.Center), Side: district.Length(c.Size) * district.Metre})
	if err != nil {
		return err
	}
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
	_, err = fmt.Fprintf(w.stdout, "Installed the map %s: %d buildings, %.1f km of streets and %d places.\n", result.Name, result.Buildings, result.StreetKM, result.Places)
	return err
}

type mapListCommand struct{}

func (*mapListCommand) Run(w *world) error {
	_, err := fmt.Fprintln(w.stdout, strings.Join(w.home.Maps(), "\n"))
	return err
}
