package content

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"stiny/assets/builtin"
	"stiny/tools/testenv"
)

const (
	timedOutAnswer = `{"elements":[{"type":"way","id":1,"tags":{"highway":"path"},"geometry":[{"lat":50,"lon":14},{"lat":51,"lon":14}]}],
		"remark":"runtime error: Query timed out"}`
	webPageAnswer = "<!DOCTYPE html><html><body>busy<br></body></html>"
)

var lhotkaCentre = new(builtin.Lhotka().Origin)

// streetGrid is an answer of Overpass with a street every 100 m or so, all over Lhotka.
func streetGrid() string {
	type point struct {
		Lat float64 `json:"lat"`
		Lon float64 `json:"lon"`
	}
	type way struct {
		Type     string            `json:"type"`
		ID       int               `json:"id"`
		Tags     map[string]string `json:"tags"`
		Nodes    []int             `json:"nodes"`
		Geometry []point           `json:"geometry"`
	}
	const streets = 11
	addNode := func(w *way, row, column int) {
		w.Nodes = append(w.Nodes, 1+row*streets+column)
		w.Geometry = append(w.Geometry, point{Lat: 50.0207 + 0.00086*float64(row), Lon: 14.4393 + 0.00134*float64(column)})
	}
	tags := map[string]string{"highway": "residential"}
	var ways []way
	for i := range streets {
		eastward := way{Type: "way", ID: 1 + 2*i, Tags: tags}
		northward := way{Type: "way", ID: 2 + 2*i, Tags: tags}
		for j := range streets {
			addNode(&eastward, i, j)
			addNode(&northward, j, i)
		}
		ways = append(ways, eastward, northward)
	}
	answer := map[string][]way{"elements": ways}
	return string(testenv.Must(json.Marshal(answer)))
}

func answerWith(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(text)) }
}

func refuseWith(status int, retryAfter string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if retryAfter != "" {
			w.Header().Set("Retry-After", retryAfter)
		}
		w.WriteHeader(status)
	}
}

// overpass gives its answers in turn, and then repeats the last. Its clock only notes the pauses that are asked of it.
type overpass struct {
	url     string
	mu      sync.Mutex
	askedAt []time.Time
	// pauses count from the request before each.
	pauses []time.Duration
}

func newOverpass(t *testing.T, answers ...http.HandlerFunc) *overpass {
	o := &overpass{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		o.mu.Lock()
		defer o.mu.Unlock()
		answer := answers[min(len(o.askedAt), len(answers)-1)]
		o.askedAt = append(o.askedAt, time.Now())
		answer(w, r)
	}))
	t.Cleanup(server.Close)
	o.url = server.URL
	return o
}

func (o *overpass) addTo(hosts Hosts) Hosts {
	hosts.Overpass = o.url
	if hosts.realMaps == nil {
		hosts.realMaps = onlyLhotka
	}
	hosts.waitUntil = func(_ context.Context, until time.Time) error {
		o.mu.Lock()
		defer o.mu.Unlock()
		o.pauses = append(o.pauses, until.Sub(o.askedAt[len(o.askedAt)-1]))
		return nil
	}
	return hosts
}

func TestABusyOverpassIsAskedAgainAfterTheOtherItems(t *testing.T) {
	cases := map[string]struct {
		busy  http.HandlerFunc
		pause time.Duration
	}{
		"429":                {busy: refuseWith(http.StatusTooManyRequests, ""), pause: 30 * time.Second},
		"429, back in 1 s":   {busy: refuseWith(http.StatusTooManyRequests, "1"), pause: 30 * time.Second},
		"429, back in 2 min": {busy: refuseWith(http.StatusTooManyRequests, "120"), pause: 2 * time.Minute},
		"504":                {busy: refuseWith(http.StatusGatewayTimeout, ""), pause: 30 * time.Second},
		"a remark":           {busy: answerWith(timedOutAnswer), pause: 30 * time.Second},
		"a web page":         {busy: answerWith(webPageAnswer), pause: 30 * time.Second},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			home := Home(t.TempDir())
			server := newOverpass(t, c.busy, answerWith(streetGrid()))
			hosts := server.addTo(newMirror(t, smallTextureSide, "hdri").hosts)
			progress := progressLog{t: t}
			report, err := home.Install(t.Context(), hosts, progress.add)
			if err != nil || report.Failures != nil || report.Installed[MapGroup] != 1 || !home.hasLhotka() {
				t.Fatal(report, err)
			}
			items := slices.Compact(progress.items)
			if !slices.Equal(items, []string{LhotkaName, skyScan, LhotkaName}) || !progress.toldOfRetry {
				t.Errorf("the order was %v, ending in %+v", items, progress.last)
			}
			if len(server.pauses) != 1 || server.pauses[0] < c.pause {
				t.Errorf("it paused for %v", server.pauses)
			}
		})
	}
}

func TestFetchAsksABusyOverpassAgainWithGrowingPauses(t *testing.T) {
	server := newOverpass(t,
		refuseWith(http.StatusTooManyRequests, ""), refuseWith(http.StatusGatewayTimeout, ""), answerWith(streetGrid()))
	told := 0
	_, err := Fetch(t.Context(), server.addTo(Hosts{}), MapOptions{Centre: lhotkaCentre}, func(time.Time) { told++ })
	if err != nil || told != 2 || len(server.pauses) != 2 || server.pauses[0] < 30*time.Second || server.pauses[1] < time.Minute {
		t.Errorf("%v, told %d times, after pauses of %v", err, told, server.pauses)
	}
}

func TestOverpassIsAskedOnceIfASecondTryIsUselessOrUnwelcome(t *testing.T) {
	answersByError := map[string]http.HandlerFunc{
		"400":        refuseWith(http.StatusBadRequest, ""),
		"60 minutes": refuseWith(http.StatusTooManyRequests, "3600"),
	}
	for words, answer := range answersByError {
		server := newOverpass(t, answer)
		_, err := Fetch(t.Context(), server.addTo(Hosts{}), MapOptions{Centre: lhotkaCentre}, func(time.Time) {})
		if !failsWith(err, words) || len(server.askedAt) != 1 {
			t.Errorf("%s: %v, after %d requests", words, err, len(server.askedAt))
		}
	}
}

func TestAnInterruptEndsThePauseForOverpass(t *testing.T) {
	server := newOverpass(t, refuseWith(http.StatusTooManyRequests, ""))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Fetch(ctx, Hosts{Overpass: server.url}, MapOptions{Centre: lhotkaCentre}, func(time.Time) { cancel() })
	if !errors.Is(err, context.Canceled) || len(server.askedAt) != 1 {
		t.Errorf("%v, after %d requests", err, len(server.askedAt))
	}
}
