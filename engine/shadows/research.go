package shadows

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/czech"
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

func (f *Findings) add(result Result, belongs bool) {
	f.Results = append(f.Results, result)
	if belongs {
		f.Belonging = append(f.Belonging, result.Source)
	}
}

// resolveResearch hands out results, and pays for the reports that follow them.
func (g *Game) resolveResearch(orders []order) {
	for _, o := range orders {
		if o.Type != Research && o.Type != Report {
			continue
		}
		switch {
		case !o.actor.free():
			g.fail(o, ArrestedFirst)
		case g.Rules.QuickResearch:
			g.resolveChoiceOfPlaque(o)
		case o.Type == Research:
			o.actor.Research = g.find(o)
			g.tell(o.actor, o.actor.Research.Found)
		default:
			g.resolveReport(o)
		}
	}
}

// resolveReport uses up the findings, whether or not the report is paid.
func (g *Game) resolveReport(o order) {
	c := o.actor
	flaw := g.flawIn(o.ActionDetails, c.Research)
	c.Research = nil
	if flaw != "" {
		g.fail(o, flaw)
		return
	}
	c.Studied = append(c.Studied, o.place())
	g.payTokens(c, o.place())
}

func (g *Game) payTokens(c *Character, memorial district.PlaceID) {
	c.Tokens += g.Rules.Reward
	earned := TokenEarned{Who: c.ID, Place: memorial}
	if !g.Rules.PublicTokens {
		g.tell(c, earned)
		return
	}
	g.tellTeam(c.Team, earned)
	g.tellTeam(Opponents(c.Team), TokenEarned{Who: c.ID})
}

// find gives the articles of a live search, or plaques if there was none or it failed.
func (g *Game) find(o order) *Findings {
	failed := o.search != nil && o.search.Failure != ""
	found := Found{Who: o.actor.ID, Place: o.place(), Query: o.Query, Results: []Result{}, Unavailable: failed}
	findings := &Findings{Found: found}
	if o.search == nil || failed {
		findings.addPlaques(g.drawPlaques(o.actor, o.place()))
	} else {
		findings.addArticles(o.search.Articles)
	}
	return findings
}

func (f *Findings) addPlaques(plaques []district.Plaque) {
	for i, plaque := range plaques {
		source := engine.Target(fmt.Sprint("plaque-", i+1))
		f.add(Result{Source: source, Title: plaque.Title, Excerpt: plaque.Text, Fiction: true}, plaque.Place == f.Place)
	}
}

func (f *Findings) addArticles(articles []Article) {
	for i, article := range articles[:min(len(articles), resultCount)] {
		result := Result{
			Source:  engine.Target(fmt.Sprint("article-", i+1)),
			Title:   engine.Clip(article.Title, excerptLength),
			Excerpt: engine.Clip(article.Excerpt, excerptLength),
			Link:    engine.Clip(article.Link, excerptLength),
		}
		f.add(result, article.Belongs)
	}
}

// drawPlaques returns one of the memorial's own, shuffled among decoys.
func (g *Game) drawPlaques(c *Character, memorial district.PlaceID) []district.Plaque {
	dice := g.Seed.Dice("research by "+string(c.ID), g.Turn())
	var own, decoys []district.Plaque
	for _, i := range dice.Perm(len(g.District.Plaques)) {
		plaque := g.District.Plaques[i]
		switch plaque.Place {
		case memorial:
			own = []district.Plaque{plaque}
		case "":
			decoys = append(decoys, plaque)
		}
	}
	candidates := slices.Concat(own, decoys)
	var drawn []district.Plaque
	for _, i := range dice.Perm(min(len(candidates), resultCount)) {
		drawn = append(drawn, candidates[i])
	}
	return drawn
}

// flawIn checks a report: a claim, a source among the results that belongs to
// the memorial, and a quotation that is really in it. The source may be named by its title.
func (g *Game) flawIn(report ActionDetails, findings *Findings) engine.Reason {
	if report.Claim == "" {
		return NoClaim
	}
	cited := slices.IndexFunc(findings.Results, func(result Result) bool {
		return result.Source == report.Source || result.Title == string(report.Source)
	})
	if cited < 0 {
		return UnknownSource
	}
	result := findings.Results[cited]
	if !slices.Contains(findings.Belonging, result.Source) {
		return UnrelatedSource
	}
	quote := wordsOf(report.Quote)
	if utf8.RuneCountInString(quote) < g.Rules.ShortestQuote || !strings.Contains(wordsOf(result.Excerpt), quote) {
		return Misquoted
	}
	return ""
}

// wordsOf drops case, spacing and punctuation, which people vary when quoting.
func wordsOf(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), czech.PartsWords)
	return strings.Join(words, " ")
}
