package research

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

func TestAServerThatAsksToBeLeftAloneIsAndADamagedCacheIsFetchedAgain(t *testing.T) {
	var asked atomic.Int32
	var busy atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		if busy.Load() {
			w.Header().Set("Retry-After", "600")
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		fake.Wikipedia{{Title: "Lhotka", Text: "A quarter of Prague."}}.ServeHTTP(w, r)
	}))
	defer server.Close()
	wikipedia := &Wikipedia{Endpoint: server.URL, Cache: t.TempDir()}
	// search checks how many pages are found, and how many requests have been made in all.
	search := func(words string, pages int, requests int32) error {
		t.Helper()
		got, err := wikipedia.search(t.Context(), engine.English, words, district.LatLon{})
		if len(got) != pages || asked.Load() != requests {
			t.Errorf("%s: %v, %v after %d requests", words, got, err, asked.Load())
		}
		return err
	}
	_ = search("quarter", 1, 2)
	cached := testenv.Must(filepath.Glob(filepath.Join(wikipedia.Cache, "*")))
	testenv.Write(t, cached[0], `{"form`)
	_ = search("quarter", 1, 4)
	busy.Store(true)
	_ = search("Prague", 0, 5)
	if err := search("Lhotka", 0, 5); err == nil || !strings.Contains(err.Error(), "left alone") {
		t.Errorf("got %v", err)
	}
	_ = search("quarter", 1, 5)
}
