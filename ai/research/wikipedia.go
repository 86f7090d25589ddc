package research

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/district"
)

const (
	// results is how many articles a search gives.
	results = 3
	// patience bounds one search, and longestWait a wait that the server asks for within it.
	patience, longestWait = 20 * time.Second, 5 * time.Second
	largestAnswer         = 1 << 20
)

// Wikipedia is a client of the MediaWiki API. Its requests go one at a time.
type Wikipedia struct {
	// Endpoint is the address of api.php. The default is the Wikipedia of each match's language.
	Endpoint string
	// Contact is how the site's keepers can reach the user, if the user has said.
	Contact string
	// Cache is a folder that answers are kept in.
	Cache string

	mu sync.Mutex
	// rest is when the server may be asked again.
	rest time.Time
}

// page is an article as the API gives it.
type page struct {
	Title       string            `json:"title"`
	Link        string            `json:"fullurl"`
	Extract     string            `json:"extract"`
	Coordinates []district.LatLon `json:"coordinates"`
}

type answer struct {
	Error struct{ Code, Info string }
	Query *struct {
		Search, Geosearch []struct{ Title string }
		Pages             []page
	}
}

// search finds articles by their words or, with none, those around a spot.
func (w *Wikipedia) search(ctx context.Context, language engine.Language, words string, spot district.LatLon) ([]page, error) {
	endpoint := cmp.Or(w.Endpoint, "https://"+string(language.OrEnglish())+".wikipedia.org/w/api.php")
	query := url.Values{"list": {"search"}, "srsearch": {words}, "srlimit": {strconv.Itoa(results)}, "srprop": {""}}
	if words == "" {
		query = url.Values{
			"list": {"geosearch"}, "gscoord": {fmt.Sprintf("%.5f|%.5f", spot.Lat, spot.Lon)}, "gsradius": {strconv.Itoa(Reach.Metres())}, "gslimit": {strconv.Itoa(results)},
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	key := endpoint + "?" + query.Encode()
	if pages, kept := w.recall(key); kept {
		return pages, nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	hits, err := w.ask(ctx, endpoint, query)
	if err != nil {
		return nil, err
	}
	var titles []string
	for _, hit := range slices.Concat(hits.Query.Search, hits.Query.Geosearch) {
		titles = append(titles, hit.Title)
	}
	pages, err := w.read(ctx, endpoint, titles[:min(len(titles), results)])
	if err == nil {
		w.keep(key, pages)
	}
	return pages, err
}

// read returns the beginnings of articles, in the order of their titles.
func (w *Wikipedia) read(ctx context.Context, endpoint string, titles []string) (pages []page, err error) {
	if len(titles) == 0 {
		return nil, nil
	}
	a, err := w.ask(ctx, endpoint, url.Values{
		"prop": {"extracts|coordinates|info"}, "titles": {strings.Join(titles, "|")}, "exintro": {"1"}, "explaintext": {"1"}, "inprop": {"url"},
	})
	if err != nil {
		return nil, err
	}
	for _, title := range titles {
		if i := slices.IndexFunc(a.Query.Pages, func(p page) bool { return p.Title == title && p.Extract != "" }); i >= 0 {
			pages = append(pages, a.Query.Pages[i])
		}
	}
	return pages, nil
}

// ask tries once more after a short wait that the server asks for. After a longer one, it
// fails without a request until that is over.
func (w *Wikipedia) ask(ctx context.Context, endpoint string, query url.Values) (a answer, err error) {
	for range 2 {
		if time.Until(w.rest) > longestWait {
			return a, fmt.Errorf("the server has asked to be left alone until %s", w.rest.Format(time.TimeOnly))
		}
		select {
		case <-time.After(time.Until(w.rest)):
		case <-ctx.Done():
			return a, ctx.Err()
		}
		was := w.rest
		if a, err = w.request(ctx, endpoint, query); err == nil || w.rest.Equal(was) {
			break
		}
	}
	return a, err
}

func (w *Wikipedia) request(ctx context.Context, endpoint string, query url.Values) (a answer, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, endpoint+"?action=query&format=json&formatversion=2&maxlag=5&"+query.Encode(), nil)
	if err != nil {
		return a, err
	}
	request.Header.Set("User-Agent", "stiny/1 ("+strings.TrimSuffix("Stiny Prahy, a desktop game; "+w.Contact, "; ")+")")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return a, err
	}
	defer response.Body.Close()
	if wait := llm.RetryAfter(response.Header); wait > 0 {
		w.rest = time.Now().Add(wait)
	}
	switch err = json.NewDecoder(io.LimitReader(response.Body, largestAnswer)).Decode(&a); {
	case response.StatusCode != http.StatusOK:
		return a, fmt.Errorf("the server answered %d", response.StatusCode)
	case err == nil && (a.Error.Code != "" || a.Query == nil):
		return a, fmt.Errorf("the server refused: %s %s", a.Error.Code, a.Error.Info)
	}
	return a, err
}
