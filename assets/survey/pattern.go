package survey

import (
	"fmt"
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

var (
	cacheRoles = []district.Role{district.Cache, district.Memorial}
	exitRoles  = []district.Role{district.Exit}
)

// patternPlace is a place of a map whose site names none.
type patternPlace struct {
	id          district.PlaceID
	name, czech string
	roles       []district.Role
	// bearing is in degrees from north, and walk in percent of the field's reach. Both are from its centre.
	bearing int
	walk    district.Length
}

// pattern has two rings of caches, the exits around them, and waypoints in the gaps.
var pattern = []patternPlace{
	{id: "amber", name: "Amber cache", czech: "Jantar", roles: cacheRoles, bearing: 0, walk: 40},
	{id: "ivory", name: "Ivory cache", czech: "Slonovina", roles: cacheRoles, bearing: 240, walk: 40},
	{id: "jade", name: "Jade cache", czech: "Nefrit", roles: cacheRoles, bearing: 120, walk: 40},
	{id: "coral", name: "Coral cache", czech: "Korál", roles: cacheRoles, bearing: 300, walk: 56},
	{id: "onyx", name: "Onyx cache", czech: "Onyx", roles: cacheRoles, bearing: 60, walk: 56},
	{id: "pearl", name: "Pearl cache", czech: "Perla", roles: cacheRoles, bearing: 180, walk: 56},
	{id: "north", name: "North gate", czech: "Severní brána", roles: exitRoles, bearing: 0, walk: 100},
	{id: "south", name: "South gate", czech: "Jižní brána", roles: exitRoles, bearing: 180, walk: 100},
	{id: "east", name: "East gate", czech: "Východní brána", roles: exitRoles, bearing: 90, walk: 100},
	{id: "west", name: "West gate", czech: "Západní brána", roles: exitRoles, bearing: 270, walk: 100},
	{id: "centre", name: "Centre", czech: "Střed"},
	{id: "northeast", name: "North-east", czech: "Severovýchod", bearing: 45, walk: 100},
	{id: "northwest", name: "North-west", czech: "Severozápad", bearing: 315, walk: 100},
	{id: "southeast", name: "South-east", czech: "Jihovýchod", bearing: 135, walk: 100},
	{id: "southwest", name: "South-west", czech: "Jihozápad", bearing: 225, walk: 100},
}

// leanStage is a part of the range of Layout.PlaceLean, over which something changes by an amount.
type leanStage struct {
	from, to, amount int
}

// at is how much of the amount a lean has reached.
func (s leanStage) at(lean int) int {
	return min(max(s.amount*(lean-s.from)/(s.to-s.from), 0), s.amount)
}

// The stages, the mildest first. Near zero only the starts lean.
var (
	// cachesInward and cachesOutward are in percent of a cache's walk from the centre.
	cachesInward  = leanStage{from: -40, to: LeastLean, amount: 40}
	cachesOutward = leanStage{from: 60, to: 180, amount: 90}
	// waypointExits counts the outer waypoints that become exits.
	waypointExits = leanStage{from: 80, to: 180, amount: 4}
	// cacheExits counts the caches that are exits too. On a map that a detective crosses in three turns, nothing less will do.
	cacheExits = leanStage{from: 180, to: MostPlaceLean, amount: minCaches}
)

// Each variant turns the rings of caches further, within mostTurn degrees each way.
const (
	turnPerVariant = 23
	mostTurn       = 30
)

// layPattern puts each place of the pattern on the node that fits it best.
func layPattern(s *streets, f field, layout Layout, language engine.Language) ([]district.Place, error) {
	f.reach -= f.reach * district.Length(layout.Shrink) / 100
	var places []district.Place
	for _, wanted := range bentPattern(layout) {
		place := district.Place{ID: wanted.id, Name: wanted.name, Roles: wanted.roles}
		if language == engine.Czech {
			place.Name = wanted.czech
		}
		walk := f.reach * wanted.walk / 100
		search := spotSearch{streets: s, field: f, place: place, walk: walk, bearing: wanted.bearing, earlier: places}
		node, found := search.best()
		if !found {
			return nil, errNoRoom
		}
		place.Node = node
		places = append(places, place)
	}
	nameAfterStreets(s, places)
	openCacheExits(places, cacheExits.at(layout.PlaceLean))
	return places, nil
}

// bentPattern is the pattern as a layout wants it.
func bentPattern(layout Layout) []patternPlace {
	bent := slices.Clone(pattern)
	outward := district.Length(cachesOutward.at(layout.PlaceLean) - cachesInward.at(layout.PlaceLean))
	for i := range minCaches {
		bent[i].walk += bent[i].walk * outward / 100
		bent[i].bearing += (mostTurn+layout.Variant*turnPerVariant)%(2*mostTurn) - mostTurn
	}
	for i := range waypointExits.at(layout.PlaceLean) {
		bent[len(bent)-1-i].roles = exitRoles
	}
	return bent
}

// openCacheExits begins with the outer ring of caches.
func openCacheExits(places []district.Place, count int) {
	for i := range count {
		places[minCaches-1-i].Roles = slices.Concat(cacheRoles, exitRoles)
	}
}

// spotSearch looks for the node of one place. It weighs what is wrong with a node as a penalty, which is a length.
type spotSearch struct {
	streets *streets
	field   field
	place   district.Place
	walk    district.Length
	bearing int
	earlier []district.Place
}

const (
	// straightPercent is how much of a walk through a town is gained in a straight line.
	straightPercent = 80
	// spacingPercent is the share of the field's reach that places should keep between them.
	spacingPercent = 40
	// shortestEscape is the walk from a cache to an exit that gives the detectives a turn to answer the alarm.
	shortestEscape = 110 * district.Metre

	// unnamedPenalty prefers a street that has a name to give, and bendPenalty a junction, which has more ways out.
	unnamedPenalty = 30 * district.Metre
	bendPenalty    = 15 * district.Metre
	// notOnGroundPenalty is more than all the others, so it is put up with only where there is no open ground.
	notOnGroundPenalty = 100 * district.LargestArea
)

func (q spotSearch) best() (best district.NodeID, found bool) {
	goal := q.goal()
	least := district.Length(math.MaxInt64)
	for i, position := range q.streets.nodes {
		node := district.NodeID(i)
		miss := q.field.walks[node] - q.walk
		penalty := position.Distance(goal) + max(miss, -miss) + q.penaltyOfTraits(node)
		if penalty >= least || !q.streets.isClearOf(node, q.earlier) {
			continue
		}
		penalty += q.crowding(node)
		if penalty < least {
			best = node
			least = penalty
			found = true
		}
	}
	return best, found
}

// goal is where the place would be if streets ran everywhere.
func (q spotSearch) goal() district.Point {
	centre := q.streets.nodes[q.field.centre]
	distance := float64(q.walk * straightPercent / 100)
	east, north := math.Sincos(float64(q.bearing) * math.Pi / 180)
	return district.Point{
		X: centre.X + district.Length(math.Round(distance*east)),
		Y: centre.Y + district.Length(math.Round(distance*north)),
	}
}

// penaltyOfTraits counts a dead end twice, there and back. One guard can shut it, so it is a trap.
func (q spotSearch) penaltyOfTraits(node district.NodeID) district.Length {
	traits := q.streets.traits[node]
	penalty := 2 * traits.deadEnd
	if !traits.isOpenGround() {
		penalty += notOnGroundPenalty
	}
	if !traits.named {
		penalty += unnamedPenalty
	}
	if q.streets.Degree(node) <= 2 {
		penalty += bendPenalty
	}
	return penalty
}

// crowding is how much too near a node is to the earlier places. An exit only has to be a chase away from a cache.
func (q spotSearch) crowding(node district.NodeID) district.Length {
	const escapeWeight = 10
	spacing := q.field.reach * spacingPercent / 100
	var penalty district.Length
	for _, other := range q.earlier {
		walk := q.streets.Between(other.Node, node)
		if q.place.Is(district.Exit) && other.Is(district.Cache) {
			penalty += escapeWeight * max(shortestEscape-walk, 0)
		} else {
			penalty += 2 * max(spacing-walk, 0)
		}
	}
	return penalty
}

// How far a place may lie from the street that it is named after: as a rule, and if no such street is left for it.
const (
	usualNamingWalk   = 120 * district.Metre
	longestNamingWalk = 400 * district.Metre
)

// nameAfterStreets gives each place the name of the nearest street that no earlier place has.
// A place that finds none nearby shares the nearest, with a number. Only one far from all names keeps that of the pattern.
func nameAfterStreets(s *streets, places []district.Place) {
	uses := map[string]int{}
	var unnamed []*district.Place
	for i := range places {
		place := &places[i]
		street := s.nearestName(place.Node, usualNamingWalk, uses)
		if street == "" {
			unnamed = append(unnamed, place)
			continue
		}
		place.Name = street
		uses[street]++
	}
	for _, place := range unnamed {
		street := s.nearestName(place.Node, longestNamingWalk, nil)
		if street == "" {
			continue
		}
		place.Name = street
		uses[street]++
		if uses[street] > 1 {
			place.Name = fmt.Sprintf("%s (%d)", street, uses[street])
		}
	}
}

// nearestName is that of the nearest street above ground that is within a walk and has no uses, or nothing.
func (s *streets) nearestName(node district.NodeID, within district.Length, uses map[string]int) string {
	walks := s.WalksFrom(node)
	name := ""
	for _, edge := range s.edges {
		if edge.Street == "" || edge.Level.IsTunnel() {
			continue
		}
		walk := min(walks.To(edge.A), walks.To(edge.B))
		if walk < within && uses[edge.Street] == 0 {
			name = edge.Street
			within = walk
		}
	}
	return name
}
