package shadows

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/district"
)

// resultCount is how many results a search gives.
const resultCount = 3

// Result is one thing that research turned up.
type Result struct {
	Source  engine.Target `json:"source"`
	Title   string        `json:"title"`
	Excerpt string        `json:"excerpt"`
	// Fiction marks a text written for the game.
	Fiction bool `json:"fiction"`
}

// resolveResearch hands out results, and pays for the reports that follow them.
func (g *Game) resolveResearch(orders []order) {
	for _, o := range orders {
		c := o.actor
		switch {
		case o.Type != Research && o.Type != Report:
		case !c.free():
			g.fail(o, ArrestedFirst)
		case o.Type == Research:
			c.Research = &Found{Who: c.ID, Place: o.place(), Query: o.Query, Results: g.search(c, o.place())}
			g.tell(c, *c.Research)
		default:
			if flaw := g.flawIn(o.Action, c.Research); flaw != "" {
				g.fail(o, flaw)
			} else {
				c.Tokens += g.Rules.Reward
				c.Studied = append(c.Studied, o.place())
				g.tell(c, TokenEarned{Who: c.ID, Place: o.place()})
			}
			c.Research = nil
		}
	}
}

// search returns the memorial's own plaque, shuffled among decoys.
func (g *Game) search(c *Character, memorial district.PlaceID) []Result {
	dice := g.Seed.Dice("research by "+string(c.ID), g.Turn())
	var own, decoys []district.Plaque
	for _, i := range dice.Perm(len(g.District.Plaques)) {
		switch plaque := g.District.Plaques[i]; plaque.Place {
		case memorial:
			own = []district.Plaque{plaque}
		case "":
			decoys = append(decoys, plaque)
		}
	}
	plaques := slices.Concat(own, decoys)
	plaques = plaques[:min(len(plaques), resultCount)]
	results := make([]Result, len(plaques))
	for n, i := range dice.Perm(len(plaques)) {
		results[n] = Result{Source: engine.Target(fmt.Sprintf("plaque-%d", n+1)), Title: plaques[i].Title, Excerpt: plaques[i].Text, Fiction: true}
	}
	return results
}

// flawIn checks a report: a claim, a source among the results that belongs to
// the memorial, and a quotation that is really in it.
func (g *Game) flawIn(report engine.Action, found *Found) engine.Reason {
	i := slices.IndexFunc(found.Results, func(r Result) bool { return r.Source == report.Source || r.Title == string(report.Source) })
	if report.Claim == "" {
		return NoClaim
	}
	if i < 0 {
		return UnknownSource
	}
	source, quote := found.Results[i], wordsOf(report.Quote)
	belongs := slices.Contains(g.District.Plaques, district.Plaque{Place: found.Place, Title: source.Title, Text: source.Excerpt})
	quoted := utf8.RuneCountInString(quote) >= g.Rules.ShortestQuote && strings.Contains(wordsOf(source.Excerpt), quote)
	return firstBroken(need{belongs, UnrelatedSource}, need{quoted, Misquoted})
}

// wordsOf drops case, spacing and punctuation, which people vary when quoting.
func wordsOf(text string) string {
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), between), " ")
}
