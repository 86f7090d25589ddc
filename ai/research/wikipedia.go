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
	mostResults   = 3
	searchTimeout = 20 * time.Second
	// longestWait bounds a wait that the server asks for within a search.
	longestWait = 5 * time.Second
	// largestAnswer is in bytes.
	largestAnswer = 1 << 20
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
	// retryAt is when the server may be asked again.
	retryAt time.Time
}

// page is an article as the API gives it.
type page struct {
	Title       string            `json:"title"`
	Link        string            `json:"fullurl"`
	Extract     string            `json:"extract"`
	Coordinates []district.LatLon `json:"coordinates"`
}

// apiAnswer has a Query unless the server refused.
type apiAnswer struct {
	Error struct{ Code, Info string }
	Query *struct {
		Search, Geosearch []struct{ Title string }
		Pages             []page
	}
}

// search finds articles by their words or, with none, those around a spot.
func (w *Wikipedia) search(ctx context.Context, language engine.Language, words string, spot district.LatLon) ([]page, error) {
	endpoint := cmp.Or(w.Endpoint, "https://"+string(language.OrEnglish())+".wikipedia.org/w/api.php")
	query := searchQuery(words, spot)
	cacheKey := endpoint + "?" + query.Encode()

	w.mu.Lock()
	defer w.mu.Unlock()
	if pages, cached := w.readCache(cacheKey); cached {
		return pages, nil
	}
	ctx, cancel := context.WithTimeout(ctx, searchTimeout)
	defer cancel()
	titles, err := w.findTitles(ctx, endpoint, query)
	if err != nil {
		return nil, err
	}
	pages, err := w.readPages(ctx, endpoint, titles)
	if err != nil {
		return nil, err
	}
	w.writeCache(cacheKey, pages)
	return pages, nil
}

func searchQuery(words string, spot district.LatLon) url.Values {
	limit := strconv.Itoa(mostResults)
	if words != "" {
		return url.Values{"list": {"search"}, "srsearch": {words}, "srlimit": {limit}, "srprop": {""}}
	}
	return url.Values{
		"list":     {"geosearch"},
		"gscoord":  {fmt.Sprintf("%.5f|%.5f", spot.Lat, spot.Lon)},
		"gsradius": {strconv.Itoa(Reach.Metres())},
		"gslimit":  {limit},
	}
}

func (w *Wikipedia) findTitles(ctx context.Context, endpoint string, query url.Values) ([]string, error) {
	answer, err := w.ask(ctx, endpoint, query)
	if err != nil {
		return nil, err
	}
	var titles []string
	for _, hit := range slices.Concat(answer.Query.Search, answer.Query.Geosearch) {
		titles = append(titles, hit.Title)
	}
	return titles[:min(len(titles), mostResults)], nil
}

// readPages returns the beginnings of articles, in the order of their titles.
func (w *Wikipedia) readPages(ctx context.Context, endpoint string, titles []string) ([]page, error) {
	if len(titles) == 0 {
		return nil, nil
	}
	answer, err := w.ask(ctx, endpoint, url.Values{
		"prop":        {"extracts|coordinates|info"},
		"titles":      {strings.Join(titles, "|")},
		"exintro":     {"1"},
		"explaintext": {"1"},
		"inprop":      {"url"},
	})
	if err != nil {
		return nil, err
	}
	var pages []page
	for _, title := range titles {
		i := slices.IndexFunc(answer.Query.Pages, func(found page) bool { return found.Title == title && found.Extract != "" })
		if i >= 0 {
			pages = append(pages, answer.Query.Pages[i])
		}
	}
	return pages, nil
}

// ask tries once more if the server fails and says when to come back.
func (w *Wikipedia) ask(ctx context.Context, endpoint string, query url.Values) (apiAnswer, error) {
	retryAtBefore := w.retryAt
	answer, err := w.waitAndRequest(ctx, endpoint, query)
	if err == nil || w.retryAt.Equal(retryAtBefore) {
		return answer, err
	}
	return w.waitAndRequest(ctx, endpoint, query)
}

// waitAndRequest sits out a short wait that the server has asked for. During a longer one it fails with no request.
func (w *Wikipedia) waitAndRequest(ctx context.Context, endpoint string, query url.Values) (apiAnswer, error) {
	wait := time.Until(w.retryAt)
	if wait > longestWait {
		return apiAnswer{}, fmt.Errorf("the server has asked to be left alone until %s", w.retryAt.Format(time.TimeOnly))
	}
	select {
	case <-time.After(wait):
		return w.request(ctx, endpoint, query)
	case <-ctx.Done():
		return apiAnswer{}, ctx.Err()
	}
}

func (w *Wikipedia) request(ctx context.Context, endpoint string, query url.Values) (apiAnswer, error) {
	address := endpoint + "?action=query&format=json&formatversion=2&maxlag=5&" + query.Encode()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return apiAnswer{}, err
	}
	request.Header.Set("User-Agent", w.userAgent())
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return apiAnswer{}, err
	}
	defer response.Body.Close()
	if wait := llm.RetryAfter(response.Header); wait > 0 {
		w.retryAt = time.Now().Add(wait)
	}
	return readAnswer(response)
}

func (w *Wikipedia) userAgent() string {
	about := "Stiny Prahy, a desktop game"
	if w.Contact != "" {
		about += "; " + w.Contact
	}
	return "stiny/1 (" + about + ")"
}

func readAnswer(response *http.Response) (apiAnswer, error) {
	if response.StatusCode != http.StatusOK {
		return apiAnswer{}, fmt.Errorf("the server answered %d", response.StatusCode)
	}
	var answer apiAnswer
	if err := json.NewDecoder(io.LimitReader(response.Body, largestAnswer)).Decode(&answer); err != nil {
		return apiAnswer{}, err
	}
	if answer.Error.Code != "" || answer.Query == nil {
		return apiAnswer{}, fmt.Errorf("the server refused: %s %s", answer.Error.Code, answer.Error.Info)
	}
	return answer, nil
}
