package shadows

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// Opening is a first position in place of the dealt one. What it leaves out stays as the seed deals it.
// It is a secret, like the seed, and so no part of the [Rules].
type Opening struct {
	Characters map[engine.SeatID]Placing `json:"characters,omitempty"`
	// Seals lists all of them or none.
	Seals []SealPlacing `json:"seals,omitempty"`
}

// Placing is how a character begins.
type Placing struct {
	// At is a place or a junction. For a prisoner it is the exit of the release.
	At engine.Target `json:"at"`
	// Sprints is nil for as many as the rules give.
	Sprints *int `json:"sprints,omitempty"`
	// Seen means that the opponents have just glimpsed the character there.
	Seen bool `json:"seen,omitempty"`
	// Release, if set, keeps a Shadow in custody until that turn.
	Release int `json:"release_turn,omitempty"`
}

// SealPlacing is how a seal begins.
type SealPlacing struct {
	Cache district.PlaceID `json:"cache"`
	// Carrier, if set, has taken it from there, and the alarm has been raised.
	Carrier engine.SeatID `json:"carrier,omitempty"`
	Marked  bool          `json:"marked,omitempty"`
}

// OpeningTurn is the turn of the events that tell the teams of an opening.
const OpeningTurn = 0

// DecodeOpening reads one that a run or a case has stored. It returns nil for no data.
func DecodeOpening(data json.RawMessage) (*Opening, error) {
	if len(data) == 0 {
		return nil, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	var opening Opening
	if err := decoder.Decode(&opening); err != nil {
		return nil, fmt.Errorf("the opening position cannot be read (%w)", err)
	}
	return &opening, nil
}

// open puts a dealt game into its opening position. The teams are told of it by the same facts as in play,
// since that is what forecasts and bots read.
func (g *Game) open(opening *Opening) error {
	if err := g.checkOpening(opening); err != nil {
		return fmt.Errorf("in the opening position, %w", err)
	}
	for i := range g.State.Characters {
		c := &g.State.Characters[i]
		if placing, listed := opening.Characters[c.ID]; listed {
			g.place(c, placing)
		}
	}
	for i, placing := range opening.Seals {
		g.placeSeal(&g.State.Seals[i], placing)
	}
	for i := range g.State.Characters {
		if c := &g.State.Characters[i]; opening.Characters[c.ID].Seen {
			g.glimpseAtOpening(c)
		}
	}
	return nil
}

func (g *Game) place(c *Character, placing Placing) {
	node, _ := nodeNamed(g.District, placing.At)
	c.Position = district.At(node)
	if placing.Sprints != nil {
		c.Tokens = *placing.Sprints
	}
	if placing.Release > 0 {
		c.Custody = &Custody{Release: placing.Release, Exit: district.PlaceID(placing.At)}
	}
}

func (g *Game) placeSeal(seal *Seal, placing SealPlacing) {
	seal.Site = placing.Cache
	if !g.Rules.HiddenSeals {
		seal.ID = SealID(placing.Cache)
	}
	if placing.Carrier != "" {
		g.stealAtOpening(seal, g.Character(placing.Carrier), placing.Marked)
		return
	}
	if placing.Marked {
		seal.Marked = true
		marker := g.nearestFreeOf(Detectives, g.District.Nodes[g.nodeOf(seal.Site)])
		g.Log.Add(OpeningTurn, SealMarked{Who: marker.ID, Seal: seal.ID, Cache: seal.Site}, g.everyone()...)
	}
}

func (g *Game) stealAtOpening(seal *Seal, thief *Character, marked bool) {
	seal.State = Carried
	seal.Carrier = thief.ID
	g.tellAtOpening(Shadows, SealTaken{Seal: seal.ID, Cache: seal.Site, By: thief.ID, Marked: marked})
	g.tellAtOpening(Detectives, SealTaken{Seal: seal.ID, Cache: seal.Site, Marked: marked})
	if !marked {
		return
	}
	thief.MarkedUntil = OpeningTurn + g.Rules.MarkTurns
	sighting := g.locate(thief, Sighting{Turn: OpeningTurn, Tick: street.Ticks, Marked: true})
	g.showToTeam(Detectives, thief.ID, sighting)
	g.tellAtOpening(Detectives, g.shown(thief.ID, sighting))
}

// glimpseAtOpening has all the opponents see a character. The nearest of them is named as the watcher.
func (g *Game) glimpseAtOpening(seen *Character) {
	watcher := g.nearestFreeOf(Opponents(seen.Team), g.pointOf(seen))
	team := g.teamOf(watcher)
	for i := range team {
		g.see(&team[i], seen, Sighting{Turn: OpeningTurn, Tick: street.Ticks})
	}
	g.tellAtOpening(watcher.Team, g.sightedByTeam(watcher.ID, seen.ID, watcher.Sightings[seen.ID]))
}

// nearestFreeOf needs a team of which someone is free.
func (g *Game) nearestFreeOf(team engine.Team, point district.Point) *Character {
	free := g.seatsWhere(func(c *Character) bool { return c.Team == team && c.free() })
	distanceOf := func(seat engine.SeatID) district.Length { return g.pointOf(g.Character(seat)).Distance(point) }
	return g.Character(slices.MinFunc(free, func(a, b engine.SeatID) int { return cmp.Compare(distanceOf(a), distanceOf(b)) }))
}

func (g *Game) tellAtOpening(team engine.Team, fact engine.Fact) {
	g.Log.Add(OpeningTurn, fact, g.membersOf(team)...)
}
