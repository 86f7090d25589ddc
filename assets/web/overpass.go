package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/paulmach/orb"

	"stiny/assets/osm"
)

// PublicOverpass is the endpoint used unless the user names another.
const PublicOverpass = "https://overpass-api.de/api/interpreter"

const overpassQuery = `[out:json][timeout:90][bbox:%.5f,%.5f,%.5f,%.5f];
(way[highway];way[barrier];way[railway];way[waterway];wr[building];wr["building:part"];wr[landuse];wr[leisure];wr[amenity=parking];
nwr[natural];node[highway];node[amenity=bench];);(._;>;);out body;`

// Overpass asks once for everything that a district is made of.
func Overpass(ctx context.Context, endpoint string, box orb.Bound) (*osm.Map, error) {
	query := fmt.Sprintf(overpassQuery, box.Min.Lat(), box.Min.Lon(), box.Max.Lat(), box.Max.Lon())
	answer, err := Get(ctx, endpoint, url.Values{"data": {query}}.Encode(), osm.LargestText)
	if status, _ := errors.AsType[*StatusError](err); status != nil && (status.Code == http.StatusTooManyRequests || status.Code == http.StatusGatewayTimeout) {
		return nil, fmt.Errorf("Overpass is busy (%w); wait a minute before you try again", err)
	}
	if err != nil {
		return nil, err
	}
	m, err := osm.Decode("answer.json", answer)
	if err != nil {
		return nil, fmt.Errorf("the answer of Overpass cannot be used: %w", err)
	}
	return m, nil
}
