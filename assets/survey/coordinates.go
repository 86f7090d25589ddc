package survey

import (
	"fmt"
	"regexp"
	"strings"

	"stiny/engine/district"
)

// plainSigns undoes what typography does to coordinates. It takes upper case.
var plainSigns = strings.NewReplacer(
	"−", "-", "–", "-", "—", "-", "‐", "-", "‑", "-", "º", "°", "˚", "°", "，", ",",
	"′′", `"`, "’’", `"`, "''", `"`, "″", `"`, "”", `"`, "“", `"`, "′", "'", "’", "'", "´", "'",
	"\ufeff", "", "\u200e", "", "\u200b", "", "(", "", ")", "", "[", "", "]", "",
	// The Czech Wikipedia writes 50°5′14″ s. š., 14°25′16″ v. d.
	"S. Š.", "N", "J. Š.", "S", "V. D.", "E", "Z. D.", "W",
)

var (
	// inSentence matches coordinates that were copied with their quotes, or with the mark that followed them.
	inSentence = regexp.MustCompile(`^["'„‘](.*)["'‘][.,;]?$|^(.*)[.,;]$`)
	// labelled matches "GPS: A B" and "Lat: A, Lon: B".
	labelled = regexp.MustCompile(`^(?:GPS:? ?)?(?:LAT[A-Z]* ?[:=]? ?(.*?) ?\b(?:LON[A-Z]*|LNG) ?[:=]? ?)?(.*)$`)
	// runTogether matches the middle of 50.0241N14.4462E, and of N50.0241E14.4462.
	runTogether = regexp.MustCompile(`^(\d.*?[NS])(\d.*)$|^([NS].*?[\d°'"])([EW].*)$`)
	// notations are tried in turn. A decimal point comes first, so that 50,14 is two whole degrees.
	notations = []*regexp.Regexp{
		pairOfAngles(`\.`, hemisphereLast),
		pairOfAngles(`\.`, hemisphereFirst),
		pairOfAngles(`,`, hemisphereLast),
		pairOfAngles(`,`, hemisphereFirst),
	}
)

// The layouts of an angle. Each has a group on both sides of the numbers, so that the groups count alike.
const (
	hemisphereLast  = `()%s ?([NSEW]?)`
	hemisphereFirst = `([NSEW]) ?%s()`
)

// The groups of one angle's pattern.
const (
	groupBefore = iota
	groupSign
	groupDegrees
	groupMinutes
	groupSeconds
	groupAfter
	groupsPerAngle
)

func pairOfAngles(decimalMark, layout string) *regexp.Regexp {
	number := `(\d+(?:` + decimalMark + `\d+)?|\.\d+)`
	seconds := `(?: ?` + number + ` ?"?)?`
	minutes := `(?: ?` + number + `(?: ?'` + seconds + `)?)?`
	degrees := `([-+]?)` + number + `(?: ?°` + minutes + `)?`
	angle := fmt.Sprintf(layout, degrees)
	return regexp.MustCompile(`^` + angle + `(?: ?[,;/] ?| )` + angle + `$`)
}

// parseCoordinates takes the latitude first, unless the letters of the hemispheres say otherwise.
func parseCoordinates(text string) (district.LatLon, error) {
	text = plainSigns.Replace(singleSpaced(strings.ToUpper(text)))
	text = inSentence.ReplaceAllString(text, "$1$2")
	text = singleSpaced(labelled.ReplaceAllString(text, "$1 $2"))
	text = runTogether.ReplaceAllString(text, "$1$3 $2$4")
	for _, notation := range notations {
		groups := notation.FindStringSubmatch(text)
		if groups == nil {
			continue
		}
		lat := angleOf(groups[1:])
		lon := angleOf(groups[1+groupsPerAngle:])
		if lat.isEastWest || lon.isNorthSouth {
			lat, lon = lon, lat
		}
		if lat.isEastWest || lon.isNorthSouth || !lat.isSound || !lon.isSound {
			break
		}
		return district.LatLon{Lat: lat.degrees, Lon: lon.degrees}, nil
	}
	return district.LatLon{}, ErrNotAPlace
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// writtenAngle is a latitude or a longitude. Without a hemisphere it may be either.
type writtenAngle struct {
	degrees                  float64
	isNorthSouth, isEastWest bool
	isSound                  bool
}

func angleOf(groups []string) writtenAngle {
	const parts = 60
	hemisphere := groups[groupBefore] + groups[groupAfter]
	minutes := matchedNumber(groups[groupMinutes])
	seconds := matchedNumber(groups[groupSeconds])
	angle := writtenAngle{
		degrees:      matchedNumber(groups[groupDegrees]) + minutes/parts + seconds/(parts*parts),
		isNorthSouth: hemisphere == "N" || hemisphere == "S",
		isEastWest:   hemisphere == "E" || hemisphere == "W",
		isSound:      minutes < parts && seconds <= parts,
	}
	if groups[groupSign] == "-" || hemisphere == "S" || hemisphere == "W" {
		angle.degrees = -angle.degrees
	}
	return angle
}
