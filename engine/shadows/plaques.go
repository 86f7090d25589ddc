package shadows

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
)

// showPlaques gives three to each character who has come to a memorial that they have yet to study.
// One is about the memorial, and the others about other places.
func (g *Game) showPlaques() {
	if !g.Rules.QuickResearch {
		return
	}
	for i := range g.State.Characters {
		c := &g.State.Characters[i]
		here, _ := g.District.PlaceAt(c.Position)
		if c.free() && c.Research == nil && here.Is(district.Memorial) && !slices.Contains(c.Studied, here.ID) {
			c.Research = g.plaquesAt(here, g.Seed.Dice("plaques of "+string(c.ID)+" at "+string(here.ID), 0))
			c.Research.Who = c.ID
		}
	}
}

func (g *Game) plaquesAt(memorial district.Place, dice engine.Dice) *Findings {
	descriptions := []string{Describe(g.District, memorial, g.Language)}
	for _, i := range dice.Perm(len(g.District.Places)) {
		if len(descriptions) == resultCount {
			break
		}
		description := describeAt(g.District, memorial, g.District.Places[i], g.Language)
		if !slices.Contains(descriptions, description) {
			descriptions = append(descriptions, description)
		}
	}
	tales := plaqueWordsIn(g.Language).tales
	taleOrder := dice.Perm(len(tales))
	findings := &Findings{Found: Found{Place: memorial.ID}}
	for i, drawn := range dice.Perm(len(descriptions)) {
		source := engine.Target(fmt.Sprint("plaque-", i+1))
		findings.add(Result{Source: source, Title: tales[taleOrder[i]], Excerpt: descriptions[drawn], Fiction: true}, drawn == 0)
	}
	return findings
}

// Describe is what a plaque says of a place: its street and its two nearest neighbours, but never its name.
func Describe(d *district.District, place district.Place, language engine.Language) string {
	return describeAt(d, place, place, language)
}

// describeAt words a plaque about any place for a memorial, so that only the map tells it from the memorial's own.
// It never names the memorial, and names a street only if the memorial's own plaque does.
func describeAt(d *district.District, memorial, place district.Place, language engine.Language) string {
	point := d.Nodes[place.Node]
	isUnnamed := func(other district.Place) bool { return other.ID == place.ID || other.ID == memorial.ID }
	neighbours := slices.DeleteFunc(slices.Clone(d.Places), isUnnamed)
	slices.SortStableFunc(neighbours, func(a, b district.Place) int {
		return cmp.Compare(point.Distance(d.Nodes[a.Node]), point.Distance(d.Nodes[b.Node]))
	})
	words := plaqueWordsIn(language)
	description := words.noStreet
	street := d.StreetOf(district.At(place.Node))
	ownStreet := d.StreetOf(district.At(memorial.Node))
	if canName(street, memorial) && canName(ownStreet, memorial) {
		description = fmt.Sprintf(words.inStreet, street)
	}
	for _, neighbour := range neighbours[:min(len(neighbours), 2)] {
		direction := words.directions[point.CompassTo(d.Nodes[neighbour.Node])]
		description += fmt.Sprintf(words.neighbour, neighbour.Name, direction)
	}
	return description
}

// canName is false of a street with no name, or one that is called after a place.
func canName(street string, place district.Place) bool {
	return street != "" && !strings.Contains(place.Name, street) && !strings.Contains(street, place.Name)
}

func (g *Game) plaquesToChooseFrom(c *Character) []engine.Target {
	if !g.Rules.QuickResearch || c.Research == nil {
		return nil
	}
	var targets []engine.Target
	for _, plaque := range c.Research.Results {
		targets = append(targets, plaque.Source)
	}
	return targets
}

func (g *Game) objectionToChoiceOfPlaque(c *Character, target engine.Target) engine.Reason {
	here, _ := g.District.PlaceAt(c.Position)
	switch {
	case !here.Is(district.Memorial):
		return NotAtMemorial
	case slices.Contains(c.Studied, here.ID):
		return AlreadyStudied
	case !slices.Contains(g.plaquesToChooseFrom(c), target):
		return engine.UnknownTarget
	}
	return ""
}

// resolveChoiceOfPlaque pays for the right one. Each character has one try at a memorial.
func (g *Game) resolveChoiceOfPlaque(o order) {
	c := o.actor
	findings := c.Research
	c.Research = nil
	c.Studied = append(c.Studied, findings.Place)
	if !slices.Contains(findings.Belonging, o.Target) {
		g.fail(o, UnrelatedSource)
		return
	}
	g.payTokens(c, findings.Place)
}
