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

// excerptLength is the most characters of an article that are kept.
const excerptLength = 400

// Result is one thing that research turned up.
type Result struct {
	Source  engine.Target `json:"source"`
	Title   string        `json:"title"`
	Excerpt string        `json:"excerpt"`
	Link    string        `json:"link,omitempty"`
	// Fiction marks a text written for the game.
	Fiction bool `json:"fiction"`
}

// Findings are the results that a report could follow.
type Findings struct {
	Found
	// Belonging lists the sources that are about the place. No player is told.
	Belonging []engine.Target `json:"belonging"`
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
			c.Research = g.find(o)
			g.tell(c, c.Research.Found)
		default:
			if flaw := g.flawIn(o.ActionDetails, c.Research); flaw != "" {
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

// find gives the articles of a live search, or plaques if there was none or it failed.
func (g *Game) find(o order) *Findings {
	f := &Findings{Found: Found{Who: o.actor.ID, Place: o.place(), Query: o.Query, Results: []Result{}, Unavailable: o.search != nil && o.search.Failure != ""}}
	add := func(r Result, belongs bool) {
		if f.Results = append(f.Results, r); belongs {
			f.Belonging = append(f.Belonging, r.Source)
		}
	}
	if o.search == nil || f.Unavailable {
		for n, plaque := range g.plaques(o.actor, o.place()) {
			add(Result{Source: engine.Target(fmt.Sprint("plaque-", n+1)), Title: plaque.Title, Excerpt: plaque.Text, Fiction: true}, plaque.Place == o.place())
		}
		return f
	}
	for n, a := range o.search.Articles[:min(len(o.search.Articles), resultCount)] {
		add(Result{Source: engine.Target(fmt.Sprint("article-", n+1)), Title: engine.Clip(a.Title, excerptLength), Link: engine.Clip(a.Link, excerptLength), Excerpt: engine.Clip(a.Excerpt, excerptLength)}, a.Belongs)
	}
	return f
}

// plaques returns the memorial's own, shuffled among decoys.
func (g *Game) plaques(c *Character, memorial district.PlaceID) (shuffled []district.Plaque) {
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
	for _, i := range dice.Perm(min(len(plaques), resultCount)) {
		shuffled = append(shuffled, plaques[i])
	}
	return shuffled
}

// flawIn checks a report: a claim, a source among the results that belongs to
// the memorial, and a quotation that is really in it.
func (g *Game) flawIn(report ActionDetails, found *Findings) engine.Reason {
	i := slices.IndexFunc(found.Results, func(r Result) bool { return r.Source == report.Source || r.Title == string(report.Source) })
	if report.Claim == "" {
		return NoClaim
	}
	if i < 0 {
		return UnknownSource
	}
	source, quote := found.Results[i], wordsOf(report.Quote)
	belongs := slices.Contains(found.Belonging, source.Source)
	quoted := utf8.RuneCountInString(quote) >= g.Rules.ShortestQuote && strings.Contains(wordsOf(source.Excerpt), quote)
	return firstBroken(need{belongs, UnrelatedSource}, need{quoted, Misquoted})
}

// wordsOf drops case, spacing and punctuation, which people vary when quoting.
func wordsOf(text string) string {
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), between), " ")
}
