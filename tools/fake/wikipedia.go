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

func (pages Wikipedia) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	type hit struct {
		Title       string               `json:"title"`
		Extract     string               `json:"extract,omitempty"`
		Link        string               `json:"fullurl,omitempty"`
		Coordinates []map[string]float64 `json:"coordinates,omitempty"`
	}
	q, list, hits := r.URL.Query(), r.URL.Query().Get("list"), []hit{}
	if !strings.HasPrefix(r.UserAgent(), "stiny/") || q.Get("action") != "query" || q.Get("formatversion") != "2" {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	for _, p := range pages {
		switch {
		case list == "search" && strings.Contains(p.Title+p.Text, q.Get("srsearch")), list == "geosearch" && p.Lat != 0:
			hits = append(hits, hit{Title: p.Title})
		case list == "" && slices.Contains(strings.Split(q.Get("titles"), "|"), p.Title):
			found := hit{p.Title, p.Text, "http://" + r.Host + "/wiki/" + strings.ReplaceAll(p.Title, " ", "_"), nil}
			if p.Lat != 0 {
				found.Coordinates = []map[string]float64{{"lat": p.Lat, "lon": p.Lon}}
			}
			hits = append(hits, found)
		}
	}
	if list == "" {
		list = "pages"
	}
	_ = json.NewEncoder(w).Encode(map[string]map[string][]hit{"query": {list: hits}})
}
