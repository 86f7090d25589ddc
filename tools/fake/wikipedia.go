package fake

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
)

// Page is an article of a [Wikipedia]. One with no latitude has no coordinates.
type Page struct {
	Title, Text string
	Lat, Lon    float64
}

// Wikipedia answers the MediaWiki API from a few pages. A search finds those that hold its
// words, and a geosearch all that have coordinates.
type Wikipedia []Page

// hit is a page as the API writes it.
type hit struct {
	Title       string               `json:"title"`
	Extract     string               `json:"extract,omitempty"`
	Link        string               `json:"fullurl,omitempty"`
	Coordinates []map[string]float64 `json:"coordinates,omitempty"`
}

func (pages Wikipedia) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if !strings.HasPrefix(r.UserAgent(), "stiny/") || query.Get("action") != "query" || query.Get("formatversion") != "2" {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	list := query.Get("list")
	titles := strings.Split(query.Get("titles"), "|")
	hits := []hit{}
	for _, page := range pages {
		switch {
		case list == "search" && strings.Contains(page.Title+page.Text, query.Get("srsearch")):
			hits = append(hits, hit{Title: page.Title})
		case list == "geosearch" && page.hasCoordinates():
			hits = append(hits, hit{Title: page.Title})
		case list == "" && slices.Contains(titles, page.Title):
			hits = append(hits, page.inFull(r.Host))
		}
	}
	if list == "" {
		list = "pages"
	}
	_ = json.NewEncoder(w).Encode(map[string]map[string][]hit{"query": {list: hits}})
}

func (p Page) hasCoordinates() bool { return p.Lat != 0 }

func (p Page) inFull(host string) hit {
	link := "http://" + host + "/wiki/" + strings.ReplaceAll(p.Title, " ", "_")
	full := hit{Title: p.Title, Extract: p.Text, Link: link}
	if p.hasCoordinates() {
		full.Coordinates = []map[string]float64{{"lat": p.Lat, "lon": p.Lon}}
	}
	return full
}
