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
	for _, found := range pages {
		articles = append(articles, Article{
			Title:   found.Title,
			Link:    found.Link,
			Excerpt: excerpt(found.Extract),
			Belongs: found.isAbout(place, spot),
		})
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
	const (
		longest = 280
		// shortest keeps a brief first sentence, or an abbreviation, from ending it.
		shortest = longest / 3
	)
	whole := strings.Join(strings.Fields(text), " ")
	cut := engine.Clip(whole, longest)
	lastStop := strings.LastIndex(cut, ". ")
	if cut != whole && lastStop > shortest {
		return cut[:lastStop+1]
	}
	return cut
}

// metresInDegree is true to a few metres within the reach of a memorial.
const metresInDegree = 111_200

func spotOf(d *district.District, place district.Place) district.LatLon {
	at := d.Nodes[place.Node]
	return district.LatLon{
		Lat: d.Origin.Lat + float64(at.Y.Metres())/metresInDegree,
		Lon: d.Origin.Lon + float64(at.X.Metres())/metresInDegree/longitudeScale(d.Origin),
	}
}

func metresBetween(a, b district.LatLon) float64 {
	north := a.Lat - b.Lat
	east := (a.Lon - b.Lon) * longitudeScale(a)
	return metresInDegree * math.Hypot(north, east)
}

// longitudeScale is how long a degree of longitude is at a spot, in degrees of latitude.
func longitudeScale(at district.LatLon) float64 { return math.Cos(at.Lat * math.Pi / 180) }
