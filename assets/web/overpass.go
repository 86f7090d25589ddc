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
	"stiny/engine/fault"
)

// PublicOverpass is the endpoint used unless the user names another.
const PublicOverpass = "https://overpass-api.de/api/interpreter"

// queryTemplate is in Overpass QL. Its box is south, west, north, east.
// Of waterways, only the relations of banks are asked for, since that of a river is its whole course.
const queryTemplate = `[out:json][timeout:90][bbox:%.5f,%.5f,%.5f,%.5f];
(way[highway];relation[highway];way[barrier];way[railway];way[mooring];
way[waterway];relation[waterway=riverbank];way[natural=coastline];wr[man_made~"^(pier|breakwater|groyne|quay)$"];
wr[building];wr["building:part"];wr[landuse];wr[leisure];wr[amenity=parking];
nwr[natural];node[highway];node[shop];node[tourism~"^(hotel|artwork)$"];node[historic~"^(memorial|monument)$"];node[railway=tram_stop];
node[amenity~"^(bench|cafe|ice_cream|pub|bar|restaurant|fast_food|pharmacy)$"];);(._;>;);out body;`

// overpassPauses are the least waits before the second and the third try. Overpass asks for 30 s after a 429.
var overpassPauses = []time.Duration{30 * time.Second, time.Minute}

// maxPause is the most that a user is kept waiting. A server that asks for more is not tried again.
const maxPause = 5 * time.Minute

var (
	// ErrAskAgain says that Overpass is busy, and that there is a try left.
	ErrAskAgain = fault.New("the Overpass server is busy, and will be asked again")
	// ErrBusy says that Overpass is busy, and is asked no more.
	ErrBusy = fault.New("the Overpass server is busy")
)

// Overpass asks for everything that a district is made of. It counts its tries and keeps the pauses between them, whatever it is
// asked for, so a server that is busy for one map is not troubled for the next.
type Overpass struct {
	Endpoint string
	// WaitUntil, if set, stands in for the clock.
	WaitUntil func(context.Context, time.Time) error

	busyAnswers int
	retryAt     time.Time
	// givenUp is the answer to every query once there is no try left.
	givenUp error
}

// RetryAt is the earliest time of the next try. It is zero unless the server was busy, and there is a try left.
func (o *Overpass) RetryAt() time.Time { return o.retryAt }

// Query is what Overpass is asked for.
type Query struct {
	Box orb.Bound
	// OnBytes is told of each piece of the answer that arrives.
	OnBytes func(bytes int)
	// Reading says how the answer is read.
	Reading osm.Reading
}

// Ask makes one try, no sooner than RetryAt. After ErrAskAgain the caller may do other work, and then calls it again.
func (o *Overpass) Ask(ctx context.Context, query Query) (*osm.Map, error) {
	if o.givenUp != nil {
		return nil, o.givenUp
	}
	if err := o.pause(ctx); err != nil {
		return nil, err
	}
	o.retryAt = time.Time{}
	m, err := o.send(ctx, query)
	if !isBusy(err) {
		o.busyAnswers = 0
		return m, err
	}
	var askedPause time.Duration
	if status, found := errors.AsType[*StatusError](err); found {
		askedPause = status.RetryAfter
	}
	switch {
	case askedPause > maxPause:
		o.givenUp = fault.New("%w (%w); it asks you to wait %.0f minutes before you try again", ErrBusy, err, askedPause.Minutes())
	case o.busyAnswers == len(overpassPauses):
		o.givenUp = fault.New("%w at each of %d tries (%w); wait a minute before you try again", ErrBusy, o.busyAnswers+1, err)
	default:
		o.retryAt = time.Now().Add(max(askedPause, overpassPauses[o.busyAnswers]))
		o.busyAnswers++
		return nil, ErrAskAgain
	}
	return nil, o.givenUp
}

func (o *Overpass) pause(ctx context.Context) error {
	if o.retryAt.IsZero() {
		return nil
	}
	if o.WaitUntil != nil {
		return o.WaitUntil(ctx, o.retryAt)
	}
	select {
	case <-time.After(time.Until(o.retryAt)):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (o *Overpass) send(ctx context.Context, query Query) (*osm.Map, error) {
	box := query.Box
	// Overpass takes a box whose west is greater than its east to cross the antimeridian.
	west := osm.WrapLongitude(box.Min.Lon())
	east := osm.WrapLongitude(box.Max.Lon())
	form := url.Values{"data": {fmt.Sprintf(queryTemplate, box.Min.Lat(), west, box.Max.Lat(), east)}}
	post := request{address: o.Endpoint, form: form.Encode(), maxBytes: osm.MaxTextSize}
	answer, err := post.readAll(ctx, query.OnBytes)
	if err != nil {
		return nil, err
	}
	m, err := osm.Decode(ctx, "answer.json", answer, query.Reading)
	if err != nil {
		return nil, fault.New("the answer of Overpass cannot be used: %w", err)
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
