// Package district is the ground that a game on a map is played on. A [Plan] goes
// in; routes, distances and lines of sight come out, in whole centimetres.
package district

import (
	"bytes"
	"encoding/json"

	"stiny/engine/fault"
)

// The versions of the stored plan. The second added heights, levels, passages, steps and the sea.
const (
	FirstFormat = 1
	Format      = 2
)

// District is a checked plan with its indexes. It must not be changed, and is
// safe for concurrent use.
type District struct {
	Plan
	*Network
	walls       sideIndex
	passages    passageIndex
	forestEdges sideIndex
	forests     []Polygon
	shores      sideIndex

	ofStreets *streetMemos
	ofPlaces  *placeMemos
}

// New checks a plan and indexes it. A plan that was read keeps its format, so that it is written again byte for byte.
func New(plan Plan) (*District, error) {
	if plan.Format == 0 {
		plan.Format = Format
	}
	if err := plan.check(); err != nil {
		return nil, err
	}
	d := &District{Plan: plan, Network: NewNetwork(plan.Nodes, plan.Edges), ofStreets: &streetMemos{}, ofPlaces: &placeMemos{}}
	if !d.connected() {
		return nil, errDisconnected
	}
	d.indexObstacles()
	d.indexShores()
	return d, nil
}

// Encode returns the plan as compact JSON.
func (d *District) Encode() ([]byte, error) { return json.Marshal(d.Plan) }

// Decode reads what Encode wrote.
func Decode(data []byte) (*District, error) {
	var head struct {
		Format int `json:"format"`
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, fault.New("it is not a whole district (%w)", err)
	}
	if head.Format < FirstFormat || head.Format > Format {
		return nil, fault.New("it has district format %d, and this version reads formats %d to %d", head.Format, FirstFormat, Format)
	}
	var plan Plan
	if err := json.Unmarshal(data, &plan); err != nil {
		return nil, fault.New("it is not a whole district (%w)", err)
	}
	return New(plan)
}

// Place looks a place up.
func (d *District) Place(id PlaceID) (Place, bool) {
	for i := range d.Places {
		if d.Places[i].ID == id {
			return d.Places[i], true
		}
	}
	return Place{}, false
}

// PlacesThatAre lists the places with a role, in the plan's order.
func (p *Plan) PlacesThatAre(role Role) []Place {
	var found []Place
	for _, place := range p.Places {
		if place.Is(role) {
			found = append(found, place)
		}
	}
	return found
}

// PlaceAt returns the place that someone at pos is standing on.
func (d *District) PlaceAt(pos Position) (Place, bool) {
	for i := range d.Places {
		if pos == At(d.Places[i].Node) {
			return d.Places[i], true
		}
	}
	return Place{}, false
}

// AreaOf returns the place nearest to p in a straight line.
func (d *District) AreaOf(p Point) PlaceID {
	nearest := 0
	least := p.squaredDistance(d.Nodes[d.Places[0].Node])
	for i := range d.Places {
		if squared := p.squaredDistance(d.Nodes[d.Places[i].Node]); squared < least {
			nearest = i
			least = squared
		}
	}
	return d.Places[nearest].ID
}
