package survey

import (
	"math"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"stiny/engine/district"
	"stiny/engine/fault"
)

// maxLatitude is where web maps end.
const maxLatitude = 85

// Why a text names no place.
var (
	ErrNotAPlace = fault.New("it is not a latitude and longitude like 50.0241,14.4462, nor a link to a place on a map")
	// ErrLinkWithoutPlace is for a link that only its own server could resolve.
	ErrLinkWithoutPlace = fault.New("the link holds no coordinates; open it in a browser, and copy the address or the coordinates there")
	ErrOffTheMap        = fault.New("the latitude comes first and goes to %d degrees, and the longitude goes to 180", maxLatitude)
)

// ParsePlace reads a place as people paste it: coordinates in any usual form, or a link to a map that holds them.
// It opens no link.
func ParsePlace(text string) (district.LatLon, error) {
	text = strings.TrimSpace(text)
	at, err := parseLinkOrCoordinates(text)
	if err == nil && (math.Abs(at.Lat) > maxLatitude || math.Abs(at.Lon) > 180) {
		err = ErrOffTheMap
	}
	if err != nil {
		return district.LatLon{}, fault.New("%.80q: %w", text, err)
	}
	return at, nil
}

var linkStart = regexp.MustCompile(`(?i)(https?://|geo:|\b([a-z]+\.)+[a-z]{2,}/)`)

func parseLinkOrCoordinates(text string) (district.LatLon, error) {
	if start := linkStart.FindStringIndex(text); start != nil {
		return parseLink(text[start[0]:])
	}
	return parseCoordinates(text)
}

const decimalPattern = `([-+]?\d+(?:\.\d+)?)`

// linkPatterns capture a latitude and a longitude. A marker comes before the middle of the view.
var linkPatterns = []*regexp.Regexp{
	// Google's place.
	regexp.MustCompile(`!3d` + decimalPattern + `!4d` + decimalPattern),
	// A search for coordinates, or a marker of Google's or Apple's.
	regexp.MustCompile(`[?&](?:q|query|ll|coordinate|center|destination)=(?:loc:)?` + decimalPattern + `,[ +]*` + decimalPattern),
	regexp.MustCompile(`/(?:place|search)/` + decimalPattern + `,[ +]*` + decimalPattern),
	// The views of OpenStreetMap and of Google.
	regexp.MustCompile(`[#&](?:map=)?[\d.]+/` + decimalPattern + `/` + decimalPattern),
	regexp.MustCompile(`/@` + decimalPattern + `,` + decimalPattern),
	regexp.MustCompile(`(?i)^geo: ?` + decimalPattern + `, ?` + decimalPattern),
}

var (
	// Mapy.cz puts the longitude first, in its marker and in the links of its API.
	mapyPoint = regexp.MustCompile(`(?:source=coor&id|/showmap\?.*center)=` + decimalPattern + `,` + decimalPattern)
	shortLink = regexp.MustCompile(`(?:osm|openstreetmap)\.org/go/([\w~@]{4,})`)
)

func parseLink(address string) (district.LatLon, error) {
	if plain, err := url.PathUnescape(address); err == nil {
		address = plain
	}
	if at, found := parameters(address, "mlat", "mlon"); found {
		return at, nil
	}
	if parts := shortLink.FindStringSubmatch(address); parts != nil {
		return decodeShortLink(parts[1]), nil
	}
	if parts := mapyPoint.FindStringSubmatch(address); parts != nil {
		return latLonOfText(parts[2], parts[1]), nil
	}
	for _, pattern := range linkPatterns {
		parts := pattern.FindStringSubmatch(address)
		if parts == nil {
			continue
		}
		// Android writes geo:0,0 before a search by name.
		if at := latLonOfText(parts[1], parts[2]); at != (district.LatLon{}) {
			return at, nil
		}
	}
	if at, found := parameters(address, "lat", "lon"); found {
		return at, nil
	}
	if at, found := parameters(address, "y", "x"); found && strings.Contains(address, "mapy.") {
		return at, nil
	}
	return district.LatLon{}, ErrLinkWithoutPlace
}

// parameters reads a link's two parameters of some names, in either order.
func parameters(address, latName, lonName string) (at district.LatLon, found bool) {
	lat := regexp.MustCompile(`[?&#]` + latName + `=` + decimalPattern).FindStringSubmatch(address)
	lon := regexp.MustCompile(`[?&#]` + lonName + `=` + decimalPattern).FindStringSubmatch(address)
	if lat == nil || lon == nil {
		return district.LatLon{}, false
	}
	return latLonOfText(lat[1], lon[1]), true
}

func latLonOfText(lat, lon string) district.LatLon {
	return district.LatLon{Lat: matchedNumber(lat), Lon: matchedNumber(lon)}
}

// matchedNumber takes what a pattern has matched as a number, with a decimal point or comma. It is 0 for nothing.
func matchedNumber(text string) float64 {
	value, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return value
}

// decodeShortLink reads the code of openstreetmap.org/go/. Its bits take turns to halve the longitudes and the latitudes.
func decodeShortLink(code string) district.LatLon {
	const (
		digits       = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_~"
		bitsPerDigit = 6
	)
	at := district.LatLon{Lat: -90, Lon: -180}
	half := district.LatLon{Lat: 90, Lon: 180}
	// Old links have @ for ~.
	for _, digit := range strings.ReplaceAll(code, "@", "~") {
		value := strings.IndexRune(digits, digit)
		for bit := bitsPerDigit - 1; bit > 0; bit -= 2 {
			at.Lon += half.Lon * float64(value>>bit&1)
			at.Lat += half.Lat * float64(value>>(bit-1)&1)
			half = district.LatLon{Lat: half.Lat / 2, Lon: half.Lon / 2}
		}
	}
	return at
}
