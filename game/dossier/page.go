package dossier

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"math"
	"strings"

	"stiny/engine"
	"stiny/engine/harmless"
	"stiny/game/brief"
	"stiny/game/exhibit"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/story"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

var pageTemplate = template.Must(template.New("").Funcs(template.FuncMap{
	"text":        locale.Text,
	"style":       func() template.CSS { return template.CSS(pageStyle) },
	"side":        sideOf,
	"teamName":    story.TeamName,
	"records":     story.Records,
	"attribution": attributionOf,
	"percent":     func(share float64) int { return int(math.Round(100 * share)) },
	"pips":        pipsOf,
	"drawing":     func(drawing exhibit.Drawing) template.URL { return dataURL("image/svg+xml", []byte(drawing.SVG)) },
}).Parse(pageSource))

// page holds its pictures and its style. No character in it can reorder the text around it.
func (a *article) page() (string, error) {
	var page strings.Builder
	err := pageTemplate.Execute(&page, a)
	return harmless.Text(page.String()), err
}

func dataURL(mediaType string, data []byte) template.URL {
	return template.URL("data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data))
}

// Source is the whole picture as an address.
func (p *photo) Source() template.URL { return dataURL("image/jpeg", p.Data) }

// Graph stands in the page itself, so that the style can enlarge its letters on a phone. Package chart has escaped its words.
func (c *chancesSection) Graph() template.HTML { return template.HTML(c.SVG) }

// sideOf is the class that gives a team its colour.
func sideOf(team engine.Team) string {
	switch {
	case team == "":
		return ""
	case stage.Hunts(team):
		return "hunters"
	}
	return "hunted"
}

// attributionOf says how and when some words were given, unless that was aloud and in their moment.
func attributionOf(quote brief.Quote) string {
	if quote.Medium == brief.Aloud {
		return quote.When
	}
	return strings.TrimSpace(locale.Name("quoted", quote.Medium) + " " + quote.When)
}

// pipsOf has an entry for each that a bar could count, which is true for each that it does.
func pipsOf(count, most int) []bool {
	pips := make([]bool, max(count, most))
	for i := range count {
		pips[i] = true
	}
	return pips
}
