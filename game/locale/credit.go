package locale

import (
	"strings"

	"stiny/engine"
)

var czechCredit = strings.NewReplacer(
	"OpenStreetMap contributors", "přispěvatelé OpenStreetMap",
	" heights from ", " výšky ze zdroje ",
	" heights ", " výšky ",
)

// Credit translates the words in a map's credit, which the map stores in English.
func Credit(english string) string {
	if Current() != engine.Czech {
		return english
	}
	return czechCredit.Replace(english)
}
