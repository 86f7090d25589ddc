package content

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"stiny/assets/elevation"
	"stiny/assets/web"
	"stiny/engine/fault"
)

const (
	// That commit is under the MIT licence. Early ones are for research only.
	rocketboxHost = "https://raw.githubusercontent.com/microsoft/Microsoft-Rocketbox/0943055db6ec570bcef9f2c8b41c9e5467c808f9/"
	leavesHost    = "https://raw.githubusercontent.com/dgreenheck/ez-tree/9312b7c45ebf39224aedaf13033c799520e643b8/src/lib/assets/leaves/"
	polyHavenHost = "https://api.polyhaven.com/files/"
)

// ErrNoTerrainServer says that hosts have nowhere to get heights from.
var ErrNoTerrainServer = fault.New("no server of heights is set; name one with --terrain, or files with --elevation")

// Hosts says where to download from. The zero value is the publishers, but for the heights.
type Hosts struct {
	// Mirror has the files of pins.txt under their paths, and maps/lhotka.osm.pbf.
	// It may also have maps/praha-centrum.osm.pbf, and heights such as elevation/N50E014.hgt.
	Mirror string
	// Overpass is asked for the maps, even if there is a mirror.
	Overpass string
	// Terrain is asked for the heights, even if there is a mirror. With neither, maps are flat: the public server is
	// [elevation.Mapterhorn], and has to be named, so that a caller who redirects only the other hosts never reaches it.
	Terrain string

	// Only, if it is not empty, limits [Home.Install] to some groups.
	Only []Group

	// Referee checks the maps, which may have changed since their places were chosen.
	Referee Referee

	// These let tests stand in for the publishers and the clock.
	pins                         []pin
	realMaps                     []realMap
	rocketbox, polyHaven, leaves string
	waitUntil                    func(context.Context, time.Time) error
}

// OverpassURL is the address that [Fetch] asks for a map.
func (h Hosts) OverpassURL() string { return cmp.Or(h.Overpass, web.PublicOverpass) }

// TerrainURL is the address that is asked for heights, or nothing.
func (h Hosts) TerrainURL() string { return cmp.Or(h.Terrain, h.Mirror) }

// HeightsSource returns the server of heights. It sends no request.
func (h Hosts) HeightsSource() (elevation.Source, error) {
	switch {
	case h.Terrain != "":
		return elevation.TerrariumServer(h.Terrain)
	case h.Mirror != "":
		return elevation.HGTServer(h.mirrorURL("elevation")), nil
	}
	return nil, ErrNoTerrainServer
}

// Wants reports whether [Home.Install] downloads a group.
func (h Hosts) Wants(group Group) bool { return len(h.Only) == 0 || slices.Contains(h.Only, group) }

// check refuses an address that cannot work.
func (h Hosts) check() error {
	address, err := url.Parse(h.Mirror)
	if h.Mirror != "" && (err != nil || address.Host == "") {
		return fault.New("the mirror %q is not an address like https://example.org/content; "+
			"for a folder, use `stiny content import`", h.Mirror)
	}
	if _, err := h.HeightsSource(); !errors.Is(err, ErrNoTerrainServer) {
		return err
	}
	return nil
}

func (h Hosts) mirrorURL(path string) string { return strings.TrimSuffix(h.Mirror, "/") + "/" + path }

func (h Hosts) overpass() *web.Overpass {
	return &web.Overpass{Endpoint: h.OverpassURL(), WaitUntil: h.waitUntil}
}
