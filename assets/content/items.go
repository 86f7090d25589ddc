package content

import (
	"maps"
	"slices"
	"strings"

	"stiny/assets/humanoid"
	"stiny/assets/material"
)

// Group is a kind of content.
type Group string

// The groups.
const (
	MapGroup      Group = "map"
	MaterialGroup Group = "materials"
	CastGroup     Group = "cast"
	ClipGroup     Group = "clips"
)

// Licence says whose a group is, and on what terms.
func (g Group) Licence() string {
	switch g {
	case MapGroup:
		return "© OpenStreetMap contributors, ODbL"
	case MaterialGroup:
		// Poly Haven asks for these words wherever its catalogue is used.
		return "Powered by Poly Haven, CC0"
	default:
		return "Rocketbox, © 2020 Microsoft, MIT"
	}
}

// mapBytes is a guess at what Overpass sends.
const mapBytes = 8e6

// opener returns a published file by its name, or fs.ErrNotExist.
type opener func(name string) ([]byte, error)

// item is installed whole or not at all.
type item struct {
	group     Group
	name      string
	pins      []pin
	installed func() bool
	install   func(opener) error
}

func (i item) bytes() (total int64) {
	for _, p := range i.pins {
		total += p.bytes
	}
	return total
}

// items lists all but the map, in the order of installing.
func (h Home) items(pins []pin) (items []item) {
	having := func(parts ...string) []pin {
		return slices.DeleteFunc(slices.Clone(pins), func(p pin) bool {
			return !slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(p.path, part) })
		})
	}
	for _, kind := range material.Kinds {
		if kind.Scan != "" {
			items = append(items, h.scanItem(kind.Scan, having("/"+kind.Scan+"/")))
		}
	}
	items = append(items, h.scanItem(skyScan, having("/"+skyScan+"_")))
	for _, seat := range slices.Sorted(maps.Keys(avatars)) {
		items = append(items, h.avatarItem(seat, having("/"+avatars[seat]+"/")))
	}
	for _, s := range []sex{woman, man} {
		for _, name := range humanoid.ClipNames {
			if takes[name] != "" && len(having(s.take(name))) > 0 {
				items = append(items, h.clipItem(s, name, having(s.take(name), s.reference())))
			}
		}
	}
	return slices.DeleteFunc(items, func(i item) bool { return len(i.pins) == 0 })
}

// Stock is how much of a group is installed.
type Stock struct {
	Group     Group `json:"group"`
	Installed int   `json:"installed"`
	Items     int   `json:"items"`
	// Bytes is about how much is left to download.
	Bytes int64 `json:"bytes_to_download"`
}

// Stocks counts each group.
func (h Home) Stocks() []Stock {
	stocks := []Stock{{Group: MapGroup, Items: 1, Bytes: mapBytes}}
	if h.hasLhotka() {
		stocks[0].Installed, stocks[0].Bytes = 1, 0
	}
	for _, i := range h.items(published()) {
		if stocks[len(stocks)-1].Group != i.group {
			stocks = append(stocks, Stock{Group: i.group})
		}
		s := &stocks[len(stocks)-1]
		if s.Items++; i.installed() {
			s.Installed++
		} else {
			s.Bytes += i.bytes()
		}
	}
	return stocks
}
