package shadows

import (
	"fmt"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/street"
)

// Setup is all that a match is made from.
type Setup struct {
	District *district.District
	Rules    Rules
	Seed     engine.Seed
	Swap     bool
	Language engine.Language
	// Opening is nil for the position that the seed deals.
	Opening *Opening
}

// New deals a match: the seed hides the seals, picks the start, and says who stands where in it.
func New(setup Setup) (*Game, error) {
	rules, d := setup.Rules, setup.District
	if err := rules.Check(); err != nil {
		return nil, err
	}
	caches := cachesInPlay(d, rules)
	if len(caches) < rules.Caches || len(d.PlacesThatAre(district.Exit)) == 0 {
		return nil, fault.New("the district %q needs %d caches and an exit for the %s rules", d.Name, rules.Caches, rules.Name)
	}
	g := &Game{Setup: setup, caches: caches, goals: rules.Goals(setup.Language)}
	g.hideouts = rules.Hideouts(d)
	g.witnesses = rules.WitnessCorners(d)
	g.State.Inspected = map[district.PlaceID]Inspection{}
	g.State.Pacts = map[engine.Team][]Pact{}
	g.dealSeals()
	g.dealCharacters()
	if setup.Opening != nil {
		if err := g.open(setup.Opening); err != nil {
			return nil, err
		}
	}
	g.Tracks = make([]street.Track, len(g.State.Characters))
	g.lookAround(0)
	g.showPlaques()
	return g, nil
}

// cachesInPlay lists the district's first caches, as many as the rules use.
func cachesInPlay(d *district.District, rules Rules) []district.PlaceID {
	var caches []district.PlaceID
	for _, place := range d.Places {
		if place.Is(district.Cache) && len(caches) < rules.Caches {
			caches = append(caches, place.ID)
		}
	}
	return caches
}

// dealSeals names a seal for its cache, unless that is to be a secret.
func (g *Game) dealSeals() {
	hidingOrder := g.Seed.Dice("caches", 0).Perm(len(g.caches))
	for i := range g.Rules.Seals {
		seal := Seal{ID: SealID(g.caches[i]), Site: g.caches[i], State: AtSite}
		if g.Rules.HiddenSeals {
			seal.ID = SealID(fmt.Sprint("seal-", i+1))
			seal.Site = g.caches[hidingOrder[i]]
		}
		g.State.Seals = append(g.State.Seals, seal)
	}
}

// startDice pick the start with their first roll, and then who stands where in it.
func startDice(seed engine.Seed) engine.Dice { return seed.Dice("start", 0) }

func startOf(seed engine.Seed, starts int) int { return startDice(seed).IntN(starts) }

func (g *Game) dealCharacters() {
	dice := startDice(g.Seed)
	g.State.Start = dice.IntN(len(g.District.Starts))
	start := g.District.Starts[g.State.Start]
	var nodes []district.NodeID
	for _, i := range dice.Perm(district.TeamSize) {
		nodes = append(nodes, start.Detectives[i])
	}
	for _, i := range dice.Perm(district.TeamSize) {
		nodes = append(nodes, start.Shadows[i])
	}
	for i, seat := range Cast(g.Swap) {
		c := Character{Seat: seat, Position: district.At(nodes[i]), Sightings: map[engine.SeatID]Sighting{}}
		c.Talent = g.Rules.TalentOf(i)
		c.Tokens = g.Rules.StartTokens
		g.State.Characters = append(g.State.Characters, c)
	}
}
