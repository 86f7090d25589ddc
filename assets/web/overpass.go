package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/paulmach/orb"

	"stiny/assets/osm"
)

// PublicOverpass is the endpoint used unless the user names another.
const PublicOverpass = "https://overpass-api.de/api/interpreter"

// queryTemplate is in Overpass QL. Its box is south, west, north, east.
const queryTemplate = `[out:json][timeout:90][bbox:%.5f,%.5f,%.5f,%.5f];
(way[highway];way[barrier];way[railway];way[waterway];wr[building];wr["building:part"];wr[landuse];wr[leisure];wr[amenity=parking];
nwr[natural];node[highway];node[amenity=bench];);(._;>;);out body;`

// overpassPauses are the least waits before the second and the third try. Overpass asks for 30 s after a 429.
var overpassPauses = []time.Duration{30 * time.Second, time.Minute}

// maxPause is the most that a user is kept waiting. A server that asks for more is not tried again.
const maxPause = 5 * time.Minute

// ErrAskAgain says that Overpass is busy, and that the query has a try left.
var ErrAskAgain = errors.New("the Overpass server is busy, and will be asked again")

// OverpassQuery asks for everything that a district is made of. It counts its tries and keeps the pauses between them.
type OverpassQuery struct {
	Endpoint string
	Box      orb.Bound
	// WaitUntil, if set, stands in for the clock.
	WaitUntil func(context.Context, time.Time) error

	busyAnswers int
	retryAt     time.Time
}

// RetryAt is the earliest time of the next try. It is zero until the server has been busy.
func (q *OverpassQuery) RetryAt() time.Time { return q.retryAt }

// Ask makes one try, no sooner than RetryAt. After ErrAskAgain the caller may do other work, and then calls it again.
func (q *OverpassQuery) Ask(ctx context.Context) (*osm.Map, error) {
	if err := q.pause(ctx); err != nil {
		return nil, err
	}
	m, err := q.send(ctx)
	if !isBusy(err) {
		return m, err
	}
	var askedPause time.Duration
	if status, found := errors.AsType[*StatusError](err); found {
		askedPause = status.RetryAfter
	}
	if askedPause > maxPause {
		return nil, fmt.Errorf("the Overpass server is busy (%w); it asks you to wait %.0f minutes before you try again",
			err, askedPause.Minutes())
	}
	if q.busyAnswers == len(overpassPauses) {
		return nil, fmt.Errorf("the Overpass server was busy at each of %d tries (%w); wait a minute before you try again",
			q.busyAnswers+1, err)
	}
	q.retryAt = time.Now().Add(max(askedPause, overpassPauses[q.busyAnswers]))
	q.busyAnswers++
	return nil, ErrAskAgain
}

func (q *OverpassQuery) pause(ctx context.Context) error {
	if q.retryAt.IsZero() {
		return nil
	}
	if q.WaitUntil != nil {
		return q.WaitUntil(ctx, q.retryAt)
	}
	select {
	case <-time.After(time.Until(q.retryAt)):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (q *OverpassQuery) send(ctx context.Context) (*osm.Map, error) {
	query := fmt.Sprintf(queryTemplate, q.Box.Min.Lat(), q.Box.Min.Lon(), q.Box.Max.Lat(), q.Box.Max.Lon())
	form := url.Values{"data": {query}}
	answer, err := Get(ctx, q.Endpoint, form.Encode(), osm.MaxTextSize)
	if err != nil {
		return nil, err
	}
	m, err := osm.Decode("answer.json", answer)
	if err != nil {
		return nil, fmt.Errorf("the answer of Overpass cannot be used: %w", err)
	}
	return m, nil
}

// isBusy reports whether a later try may well succeed. An overloaded server also answers 200, with a remark or a web page.
func isBusy(err error) bool {
	status, found := errors.AsType[*StatusError](err)
	if !found {
		return errors.Is(err, osm.ErrIncomplete) || errors.Is(err, osm.ErrWebPage)
	}
	switch status.Code {
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return true
	}
	return false
}
