package content

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"stiny/assets/osm"
	"stiny/assets/web"
)

// Fetch builds a district from an answer of Overpass and the hosts' heights, and installs nothing. The cut needs a centre.
// While the server is busy, onBusy is told when it will be asked again.
func Fetch(ctx context.Context, hosts Hosts, cut MapOptions, onBusy func(retryAt time.Time)) (BuiltMap, error) {
	surveyed, err := fetch(ctx, hosts, cut, onBusy)
	if err != nil {
		return surveyed, fmt.Errorf("cannot fetch the map at latitude %v, longitude %v: %w", cut.Centre.Lat, cut.Centre.Lon, err)
	}
	return surveyed, nil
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
