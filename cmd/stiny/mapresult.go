package main

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/survey"
)

// install stores a map that was imported or fetched, and says what came of it.
func (c *cutFlags) install(w *world, surveyed content.BuiltMap) error {
	stored, err := c.store(w, surveyed)
	if err != nil {
		return explainInterrupt(err)
	}
	if stored.DamagedCopy != "" {
		w.tell("the map that had this name was damaged, and its file is kept as %s", stored.DamagedCopy)
	}
	if stored.Change == content.MapAdded && stored.Name != surveyed.Name {
		w.tell("the name %s is taken, so this map is called %s; only --name replaces a map", surveyed.Name, stored.Name)
	}
	for _, board := range builtin.Boards {
		if board.Name == stored.Name {
			w.tell("while this map is installed, the built-in board of that name is called %s", w.home.BoardName(board))
		}
	}
	warnings := surveyed.Warnings
	switch {
	case stored.Heights != nil:
	case surveyed.HeightsProblem != nil:
		const flat = "the map is flat, since its heights could not be had (%v); `stiny map heights %s` tries again"
		warnings = append(warnings, fmt.Sprintf(flat, surveyed.HeightsProblem, stored.Name))
	case !c.JSON:
		w.tell("the map is flat; `stiny map heights %s` adds its hills", stored.Name)
	}
	return summarizeMap(stored, warnings).print(w, c.JSON)
}

var changeWords = map[content.MapChange]string{
	content.MapAdded:        "Installed the map",
	content.MapReplaced:     "Replaced the map",
	content.MapUnchanged:    "Already installed as the map",
	content.MapGivenHeights: "Added heights to the map",
}

func (c *cutFlags) store(w *world, surveyed content.BuiltMap) (content.StoredMap, error) {
	d := surveyed.District
	if c.Name == "" {
		return w.home.AddMap(w.ctx, d)
	}
	if c.Places == "" && surveyed.HeightsProblem == nil {
		return w.home.ReplaceMap(w.ctx, d)
	}
	// Neither changing a map's places nor a failing server should flatten it.
	raised, err := w.home.WithInstalledHeights(d)
	if err != nil {
		return content.StoredMap{}, err
	}
	return w.home.ReplaceMap(w.ctx, raised)
}

// mapImportResult is what --json prints. It counts within the play area.
type mapImportResult struct {
	Name      string            `json:"name"`
	Buildings int               `json:"buildings"`
	StreetKM  float64           `json:"street_km"`
	Places    int               `json:"places"`
	ReliefM   int               `json:"relief_m"`
	WaterKM2  float64           `json:"water_km2"`
	Bridges   int               `json:"bridges"`
	Passages  int               `json:"passages"`
	Warnings  []string          `json:"warnings"`
	Change    content.MapChange `json:"change"`
}

func summarizeMap(stored content.StoredMap, warnings []string) mapImportResult {
	return mapImportResult{
		Name:      stored.Name,
		Buildings: survey.BuildingsInPlay(&stored.Plan),
		StreetKM:  float64(survey.StreetLength(&stored.Plan).Metres()) / 1000,
		Places:    len(stored.Places),
		ReliefM:   survey.Relief(&stored.Plan).Metres(),
		WaterKM2:  math.Round(survey.WaterInPlay(&stored.Plan)) / 1e6,
		Bridges:   survey.BridgesInPlay(&stored.Plan),
		Passages:  survey.PassagesInPlay(&stored.Plan),
		Warnings:  append([]string{}, warnings...),
		Change:    stored.Change,
	}
}

func (r mapImportResult) print(w *world, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(w.stdout).Encode(r)
	}
	for _, warning := range r.Warnings {
		w.tell("%s", warning)
	}
	const summary = "%s %s: %d buildings, %.1f km of streets and %d places.\n%s%s\n"
	_, err := fmt.Fprintf(w.stdout, summary, changeWords[r.Change], oneLine(r.Name), r.Buildings, r.StreetKM, r.Places,
		r.describeLand(), howToPlay(r.Name))
	return err
}

// describeLand is a line that names only what there is, or nothing.
func (r mapImportResult) describeLand() string {
	const leastWaterKM2 = 0.001
	var parts []string
	if r.ReliefM > 0 {
		parts = append(parts, fmt.Sprintf("%d m of relief", r.ReliefM))
	}
	if r.WaterKM2 >= leastWaterKM2 {
		parts = append(parts, fmt.Sprintf("%.3f km² of water", r.WaterKM2))
	}
	if r.Bridges > 0 {
		parts = append(parts, countOf(r.Bridges, "bridge"))
	}
	if r.Passages > 0 {
		parts = append(parts, countOf(r.Passages, "passage"))
	}
	if len(parts) == 0 {
		return ""
	}
	last := len(parts) - 1
	if last == 0 {
		return fmt.Sprintf("It has %s.\n", parts[last])
	}
	return fmt.Sprintf("It has %s and %s.\n", strings.Join(parts[:last], ", "), parts[last])
}

func howToPlay(mapName string) string {
	return fmt.Sprintf("The map %[1]s is ready: choose it in the window, or run `stiny play --map %[1]s`.", oneLine(mapName))
}

func countOf(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
