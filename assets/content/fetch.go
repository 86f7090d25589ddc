package content

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/assets/web"
	"stiny/engine/fault"
)

// Fetch builds a district from an answer of Overpass and the hosts' heights, and installs nothing. The cut needs a centre.
// While the server is busy, onBusy is told when it will be asked again.
func Fetch(ctx context.Context, hosts Hosts, cut MapOptions, onBusy func(retryAt time.Time)) (BuiltMap, error) {
	surveyed, err := fetch(ctx, hosts, cut, onBusy)
	if err != nil {
		const failure = "cannot fetch the map at latitude %v, longitude %v: %w"
		return surveyed, fault.New(failure, cut.Centre.Lat, cut.Centre.Lon, inWordsOfAFetch(err))
	}
	return surveyed, nil
}

// rewordedError has other words than its cause, which errors.Is still finds.
type rewordedError struct {
	words error
	cause error
}

func (e rewordedError) Error() string { return e.words.Error() }

// Words lets the error be translated.
func (e rewordedError) Words() error { return e.words }

func (e rewordedError) Unwrap() error { return e.cause }

// inWordsOfAFetch replaces advice about files and exports, which is of no use to someone who named only a spot.
func inWordsOfAFetch(err error) error {
	advice := fault.New("choose a spot in a town, and check that its latitude comes first")
	switch {
	case errors.Is(err, survey.ErrSwapped):
		return rewordedError{words: fault.New("its latitude and longitude seem to be swapped; write the latitude first"), cause: err}
	case errors.Is(err, survey.ErrOutside):
		return rewordedError{words: fault.New("that is outside the streets that Overpass sent; %s", advice), cause: err}
	case errors.Is(err, survey.ErrNoStreets), errors.Is(err, osm.ErrNothingUsable):
		return rewordedError{words: fault.New("there are no streets there; %s", advice), cause: err}
	case errors.Is(err, survey.ErrTooSmall):
		words := fault.New("there are too few streets there for a match; give a larger --size, or %s", advice)
		return rewordedError{words: words, cause: err}
	}
	return err
}

func fetch(ctx context.Context, hosts Hosts, cut MapOptions, onBusy func(retryAt time.Time)) (BuiltMap, error) {
	if err := hosts.check(); err != nil {
		return BuiltMap{}, err
	}
	given, err := cut.prepare(ctx)
	if err != nil {
		return BuiltMap{}, err
	}
	m, err := cut.askOverpass(ctx, hosts.overpass(), onBusy)
	if err != nil {
		return BuiltMap{}, err
	}
	// A name for the map, such as "map 50_024 m3_700", stands in for that of a file.
	position := fmt.Sprintf("map %.3f %.3f", cut.Centre.Lat, cut.Centre.Lon)
	file := strings.NewReplacer(".", "_", "-", "m").Replace(position)
	built, err := cut.apply(ctx, m, file, given)
	if err != nil || built.Heights != nil || hosts.TerrainURL() == "" {
		return built, err
	}
	heights, err := hosts.HeightsSource()
	if err != nil {
		return BuiltMap{}, err
	}
	return cut.tryHeights(ctx, built, heights)
}

func (c MapOptions) askOverpass(ctx context.Context, server *web.Overpass, onBusy func(retryAt time.Time)) (*osm.Map, error) {
	// Overpass does not say how much it will send, so the share only nears the whole, and is a half at this many bytes.
	const halfway = 3e6
	report := c.reporter(FetchingMap)
	var received float64
	onBytes := func(bytes int) {
		received += float64(bytes)
		report(received / (received + halfway))
	}
	reading := c.reading()
	report(0)
	for {
		m, err := server.Ask(ctx, web.Query{Box: *reading.Within, OnBytes: onBytes, Reading: reading})
		if !errors.Is(err, web.ErrAskAgain) {
			return m, err
		}
		onBusy(server.RetryAt())
	}
}
