package content

import (
	"maps"
	"slices"

	"stiny/assets/humanoid"
	"stiny/assets/material"
)

// Group is a kind of content.
type Group string

// The groups, in the order of installing: those that show most come first.
const (
	MapGroup      Group = "map"
	HeightsGroup  Group = "heights"
	MaterialGroup Group = "materials"
	LeafGroup     Group = "leaves"
	CastGroup     Group = "cast"
	ClipGroup     Group = "clips"
	PropGroup     Group = "props"
)

// Groups that only an import has.
const (
	standInGroup Group = "stand-ins"
	guestGroup   Group = "guests of the atelier"
	choiceGroup  Group = "your own characters"
)

// ImportGroups lists every group that a report can have.
var ImportGroups = []Group{
	MapGroup, HeightsGroup, MaterialGroup, LeafGroup, CastGroup, ClipGroup, PropGroup, standInGroup, guestGroup, choiceGroup,
}

// Licence says whose a group is, and on what terms.
func (g Group) Licence() string {
	switch g {
	case MapGroup:
		return "© OpenStreetMap contributors, ODbL"
	case HeightsGroup:
		return "© Mapterhorn, mapterhorn.com/attribution"
	case LeafGroup:
		return "EZ-Tree, © 2024 Daniel Greenheck, MIT"
	case MaterialGroup, PropGroup:
		// Poly Haven asks for these words wherever its catalogue is used.
		return "Powered by Poly Haven, CC0"
	default:
		return "Rocketbox, © 2020 Microsoft, MIT"
	}
}

// opener returns a published file by its name, or fs.ErrNotExist.
type opener func(name string) ([]byte, error)

// item is a material, a twig, an avatar, a clip or the props of one scan. It is installed whole or not at all.
type item struct {
	group Group
	name  string
	// pins are the files that it is made from.
	pins        []pin
	isInstalled func() bool
	install     func(opener) error
	// isOutdated is true of what an earlier version converted. It is nil for an item whose conversion has never changed.
	isOutdated func() bool
}

// isDone is true of an installed item, unless it is outdated and all its files are at hand.
func (i item) isDone(isAtHand func(pin) bool) bool {
	if !i.isInstalled() {
		return false
	}
	if i.isOutdated == nil || !i.isOutdated() {
		return true
	}
	return slices.ContainsFunc(i.pins, func(file pin) bool { return !isAtHand(file) })
}

func (i item) bytes() int64 {
	var total int64
	for _, file := range i.pins {
		total += file.bytes
	}
	return total
}

// items lists all that can be made from some pins, in the order of installing. Maps and their heights are not items.
func (h Home) items(pins []pin) []item {
	var items []item
	for _, kind := range material.Kinds {
		if kind.Scan != "" {
			items = append(items, h.scanItem(kind.Scan, pinsMatching(pins, "/"+kind.Scan+"/")))
		}
	}
	items = append(items, h.skyItem(pinsMatching(pins, "/"+skyScan+"_")))
	items = append(items, h.twigItems(pins)...)
	for _, seat := range slices.Sorted(maps.Keys(avatars)) {
		items = append(items, h.avatarItem(seat, pinsMatching(pins, "/"+avatars[seat]+"/")))
	}
	items = slices.Concat(items, h.clipItems(woman, pins), h.clipItems(man, pins), h.propItems(pins))
	return slices.DeleteFunc(items, func(listed item) bool { return len(listed.pins) == 0 })
}

func (h Home) clipItems(actor sex, pins []pin) []item {
	var items []item
	for _, name := range humanoid.AllClipNames {
		recorded := recordedClip{sex: actor, clip: name}
		if recordings[name] == "" || len(pinsMatching(pins, recorded.recordingFile())) == 0 {
			continue
		}
		files := pinsMatching(pins, recorded.recordingFile(), recorded.avatarFile())
		items = append(items, h.clipItem(recorded, files))
	}
	return items
}

// GroupStatus is how much of a group is installed.
type GroupStatus struct {
	Group     Group `json:"group"`
	Installed int   `json:"installed"`
	Items     int   `json:"items"`
	// Bytes is about how much is left to download.
	Bytes int64 `json:"bytes_to_download"`
}

func (s *GroupStatus) count(installed bool, bytes int64) {
	s.Items++
	if installed {
		s.Installed++
	} else {
		s.Bytes += bytes
	}
}

// Status counts each group, in the order of installing.
func (h Home) Status() []GroupStatus {
	mapStock := GroupStatus{Group: MapGroup}
	heightsStock := GroupStatus{Group: HeightsGroup}
	for _, wanted := range realMaps() {
		installed := h.copyOf(wanted)
		mapStock.count(installed.isSound, wanted.bytes)
		heightsStock.count(installed.hasHeights(), estimatedHeightsBytes)
	}
	stocks := []GroupStatus{mapStock, heightsStock}
	for _, item := range h.items(publishedPins()) {
		if stocks[len(stocks)-1].Group != item.group {
			stocks = append(stocks, GroupStatus{Group: item.group})
		}
		stocks[len(stocks)-1].count(item.isInstalled(), item.bytes())
	}
	return stocks
}
