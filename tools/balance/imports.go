package main

import (
	"fmt"
	"path/filepath"
	"slices"

	"stiny/ai/arena"
	"stiny/assets/content"
	"stiny/engine/district"
)

// extract is a play area in a file of the real content.
type extract struct {
	title, file string
	metres      district.Length
	// centre is nil for the densest part. With no size either, a real map has its own places.
	centre *district.LatLon
}

const (
	lhotkaFile   = "lhotka.osm.pbf"
	pragueFile   = "praha-centrum.osm.pbf"
	monacoFile   = "monaco.osm.pbf"
	bayreuthFile = "other/north-bayreuth-large.osm.gz"
	maltaFile    = "other/malta-large.osm.pbf"
)

var extracts = []extract{
	{title: "Prague, Malá Strana", file: pragueFile, metres: 400, centre: &district.LatLon{Lat: 50.0870, Lon: 14.4050}},
	{title: "Prague, Nové Město", file: pragueFile, metres: 800, centre: &district.LatLon{Lat: 50.0810, Lon: 14.4260}},
	{title: "Prague, the centre", file: pragueFile, metres: 1400, centre: &district.LatLon{Lat: 50.0868, Lon: 14.4125}},
	{title: "Prague, the centre", file: pragueFile, metres: 3000, centre: &district.LatLon{Lat: 50.0868, Lon: 14.4125}},
	{title: "Monaco, the Rock", file: monacoFile, metres: 450, centre: &district.LatLon{Lat: 43.7312, Lon: 7.4235}},
	{title: "Monaco, Monte Carlo", file: monacoFile, metres: 1200, centre: &district.LatLon{Lat: 43.7400, Lon: 7.4270}},
	{title: "Monaco", file: monacoFile, metres: 2500},
	{title: "North of Bayreuth", file: bayreuthFile, metres: 700},
	{title: "North of Bayreuth", file: bayreuthFile, metres: 2200},
	{title: "Malta, Valletta", file: maltaFile, metres: 900, centre: &district.LatLon{Lat: 35.8985, Lon: 14.5135}},
	{title: "Malta, Mdina and Rabat", file: maltaFile, metres: 3000, centre: &district.LatLon{Lat: 35.8840, Lon: 14.4010}},
	{title: "Brno, Vinohrady", file: "other/brno-vinohrady.osm", metres: 550},
	{title: "Barcelona", file: "other/barcelona.overpass.json", metres: 650},
	{title: "Aberdeen", file: "other/aberdeen.overpass-turbo.geojson", metres: 800},
	{title: "Sergiev Posad", file: "other/sergiev-posad.josm.osm", metres: 600},
}

func (e extract) survey() *district.District {
	options := content.MapOptions{Centre: e.centre, Side: e.metres * district.Metre, Referee: arena.Fairness}
	surveyed := must(content.Survey(filepath.Join(*contentDir, "maps", e.file), options))
	return surveyed.District
}

func printImports() {
	printHead(slices.Concat([]string{"Imported map", "Size"}, playHeads, []string{"Exits"})...)
	for _, wanted := range extracts {
		town := wanted.survey()
		size := fmt.Sprintf("%d m", wanted.metres)
		exits := fmt.Sprint(len(town.PlacesThatAre(district.Exit)))
		printRow(slices.Concat([]string{wanted.title, size}, playCells(playNight(town, planners)), []string{exits})...)
	}
}
