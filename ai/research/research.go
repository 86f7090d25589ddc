// Package research looks things up for a player at a memorial. A decision to research
// goes in; the same decision comes out with Wikipedia's articles, each marked with
// whether it is about that place.
package research

import (
	"context"
	"math"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Reach is how near to a memorial an article's subject must lie, to belong to it.
const Reach = 1000 * district.Metre

// Reader is any player, whose research is done live.
type Reader struct {
	engine.Player
	Library *Wikipedia
}

// Decide never fails for the library's sake. An invented district is nowhere on Earth,
// and keeps its plaques.
func (r Reader) Decide(ctx context.Context, o engine.Observation) (engine.Answer, error) {
	answer, err := r.Player.Decide(ctx, o)
	s, pursuit := o.Situation.(shadows.Situation)
	if err != nil || !pursuit || s.District.Invented {
		return answer, err
	}
	action := s.Judge(answer.Decision).Action
	if action.Type != shadows.Research {
		return answer, nil
	}
	place, _ := s.District.Place(district.PlaceID(action.Target))
	// The places' names are mostly fiction, so a query for one asks what is really here.
	if strings.EqualFold(action.Query, place.Name) {
		action.Query = ""
	}
	spot := spotOf(s.District, place)
	pages, err := r.Library.search(ctx, o.Language, action.Query, spot)
	search := &engine.Search{}
	if answer.Decision.Search = search; err != nil {
		search.Failure = engine.Clip(err.Error(), 200)
	}
	for _, p := range pages {
		belongs := slices.ContainsFunc(place.Topics, func(topic string) bool { return strings.EqualFold(topic, p.Title) }) ||
			slices.ContainsFunc(p.Coordinates, func(at district.LatLon) bool { return metresBetween(spot, at) <= float64(Reach.Metres()) })
		search.Articles = append(search.Articles, engine.Article{Title: p.Title, Link: p.Link, Excerpt: excerpt(p.Extract), Belongs: belongs})
	}
	return answer, nil
}

// excerpt is the first sentences that fit in a prompt.
func excerpt(text string) string {
	const length = 280
	whole := strings.Join(strings.Fields(text), " ")
	cut := engine.Clip(whole, length)
	if end := strings.LastIndex(cut, ". "); cut != whole && end > length/3 {
		return cut[:end+1]
	}
	return cut
}

// metresInDegree is true to a few metres within the reach of a memorial.
const metresInDegree = 111_200

func spotOf(d *district.District, place district.Place) district.LatLon {
	at := d.Nodes[place.Node]
	return district.LatLon{
		Lat: d.Origin.Lat + float64(at.Y.Metres())/metresInDegree,
		Lon: d.Origin.Lon + float64(at.X.Metres())/metresInDegree/math.Cos(d.Origin.Lat*math.Pi/180),
	}
}

func metresBetween(a, b district.LatLon) float64 {
	return metresInDegree * math.Hypot(a.Lat-b.Lat, (a.Lon-b.Lon)*math.Cos(a.Lat*math.Pi/180))
}
