// Package research looks things up on Wikipedia. A place and some words go in, and articles come
// out, each marked with whether it is about that place.
package research

import (
	"context"
	"math"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
)

// Reach is how near to a memorial an article's subject must lie, to belong to it.
const Reach = 1000 * district.Metre

// Article is one result of a search.
type Article struct {
	Title   string
	Link    string
	Excerpt string
	// Belongs is true if it is about the place where the research was done.
	Belongs bool
}

// LookUp finds articles by some words or, with none, those around a place.
func (w *Wikipedia) LookUp(
	ctx context.Context, language engine.Language, words string, d *district.District, place district.Place,
) ([]Article, error) {
	spot := spotOf(d, place)
	pages, err := w.search(ctx, language, words, spot)
	var articles []Article
	for _, p := range pages {
		articles = append(articles, Article{Title: p.Title, Link: p.Link, Excerpt: excerpt(p.Extract), Belongs: p.isAbout(place, spot)})
	}
	return articles, err
}

func (p page) isAbout(place district.Place, spot district.LatLon) bool {
	isTitle := func(topic string) bool { return strings.EqualFold(topic, p.Title) }
	isNear := func(at district.LatLon) bool { return metresBetween(spot, at) <= float64(Reach.Metres()) }
	return slices.ContainsFunc(place.Topics, isTitle) || slices.ContainsFunc(p.Coordinates, isNear)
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
