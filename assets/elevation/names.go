package elevation

import (
	"path"
	"regexp"
	"strconv"
	"strings"
)

var (
	// hgtName matches N50E014.hgt, s34w071.SRTMGL1.hgt.zip, NASADEM_HGT_n50e014.zip and "N50E014 (1).hgt.gz", in lower case.
	hgtName = regexp.MustCompile(`(?:^|[^a-z\d])([ns])(\d\d)([ew])(\d\d\d)(?:\D.*)?\.(?:hgt|gz|zip)$`)
	// terrariumPath matches 13/4424/2777.webp and mapterhorn-13-4424-2777.png, in lower case.
	terrariumPath = regexp.MustCompile(`(?:^|\D)(\d\d?)[-_/](\d{1,6})[-_/](\d{1,6})(?:@2x| \(\d+\))?\.(?:webp|png)$`)
)

// IsTileFile reports whether a path, written with slashes, is named like a tile of heights.
func IsTileFile(file string) bool {
	_, isTile := tileNamed(file)
	return isTile
}

// tileNamed tells which tile a path has, since the file itself does not say.
func tileNamed(file string) (id tileID, isTile bool) {
	file = strings.ToLower(file)
	name := path.Base(file)
	// macOS leaves a ._NAME beside each file that it copies.
	if strings.HasPrefix(name, ".") {
		return tileID{}, false
	}
	if parts := terrariumPath.FindStringSubmatch(file); parts != nil {
		id = tileID{tiling: tiling(number(parts[1])), x: number(parts[2]), y: number(parts[3])}
		return id, id.tiling <= highestZoom && max(id.x, id.y) < id.tiling.tilesAround()
	}
	parts := hgtName.FindStringSubmatch(name)
	// A map can be named after its square too, as in N50E014.osm.gz.
	if parts == nil || (extension(name) == ".gz" && !strings.Contains(name, ".hgt")) {
		return tileID{}, false
	}
	south := number(parts[2])
	west := number(parts[4])
	if parts[1] == "s" {
		south = -south
	}
	if parts[3] == "w" {
		west = -west
	}
	return tileID{tiling: byDegrees, x: west + 180, y: 89 - south}, true
}

// number takes digits that a pattern has matched.
func number(digits string) int {
	value, _ := strconv.Atoi(digits)
	return value
}
