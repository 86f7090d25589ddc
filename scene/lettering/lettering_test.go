package lettering

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"log"
	"slices"
	"testing"

	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/gofont/goregular"
)

// gopher is a letter that only the Go fonts have, so one of those can stand for a font of the system.
const gopher = "\uf800"

var englishNames = map[string]string{"桜通り": "Sakura Street", "桜通り二": "Second Sakura Street", "Ulice " + gopher: "Gopher Street"}

// useSystem gives the test a system that has just these fonts. Scanning is called before they are read.
func useSystem(t *testing.T, scanning func(), files ...[]byte) {
	before := system
	t.Cleanup(func() { system = before })
	system = newFontFinder(func() *fontscan.FontMap {
		scanning()
		fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
		for _, file := range files {
			if err := fonts.AddFont(bytes.NewReader(file), "test.ttf", ""); err != nil {
				t.Error(err)
			}
		}
		return fonts
	})
}

func inkOf(mask *image.Alpha) int {
	ink := 0
	for _, coverage := range mask.Pix {
		ink += int(coverage)
	}
	return ink / 255
}

// orderOf lists, from left to right, where in a line each glyph's letter is.
func orderOf(line string) []int {
	shaper.Lock()
	defer shaper.Unlock()
	var order []int
	for _, run := range shaper.shape(line, Sans) {
		for _, glyph := range run.Glyphs {
			order = append(order, glyph.TextIndex())
		}
	}
	return order
}

func TestTheGamesOwnLettersNeverTouchTheSystemsFonts(t *testing.T) {
	useSystem(t, func() { t.Error("the system's fonts were scanned") })
	const line = "Příliš žluťoučký · Οδός · улица… ← ×"
	for font := range FontCount {
		style := Style{Font: font, Size: 20}
		if Legible(line, englishNames) != line || inkOf(style.Mask(line)) < 500 {
			t.Errorf("typeface %d cannot write the line", font)
		}
	}
}

func TestANameThatNoFontHasIsInEnglishAndNeverABox(t *testing.T) {
	useSystem(t, func() {}, goregular.TTF)
	for text, want := range map[string]string{
		"桜通り":                        "Sakura Street",
		"From 桜通り二 to 桜通り.":          "From Second Sakura Street to Sakura Street.",
		"Near 東京駅, then 上野":          "Near ?, then ?",
		"Ulice " + gopher + " a 桜通り": "Ulice " + gopher + " a Sakura Street",
	} {
		if got := Legible(text, englishNames); got != want {
			t.Errorf("%q became %q, not %q", text, got, want)
		}
	}
	style := Style{Size: 20}
	if ink := inkOf(style.Mask("桜")); ink != 0 {
		t.Errorf("a missing letter covers %d pixels", ink)
	}
	if ink := inkOf(style.Mask(gopher)); ink < 20 {
		t.Errorf("a letter of the system's font covers %d pixels", ink)
	}
}

func TestTheWindowGetsEnglishUntilTheFontHasBeenFound(t *testing.T) {
	const name = "Ulice " + gopher
	scanned := make(chan struct{})
	useSystem(t, func() { <-scanned }, goregular.TTF)
	if got := LegibleAtOnce(name, englishNames); got != "Gopher Street" {
		t.Errorf("during the scan it is %q", got)
	}
	close(scanned)
	Legible(name, englishNames)
	if got := LegibleAtOnce(name, englishNames); got != name {
		t.Errorf("after the scan it is %q", got)
	}
}

func TestARightToLeftNameKeepsItsNumberAndItsPlaceInASentence(t *testing.T) {
	if got, want := orderOf("a אב גד 12, b"), []int{0, 1, 8, 9, 7, 6, 5, 4, 3, 2, 10, 11, 12}; !slices.Equal(got, want) {
		t.Errorf("from the left the letters are %v, not %v", got, want)
	}
}

func TestArabicIsJoinedWhereTheSystemHasAFontAndIsEnglishWhereNot(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	const name = "سس"
	switch got := Legible(name, map[string]string{name: "Nile"}); got {
	case "Nile":
	case name:
		style := Style{Size: 40}
		if joined, apart := style.Width(name), 2*style.Width("س"); joined > 0.95*apart {
			t.Errorf("two letters are %v wide, and %v apart", joined, apart)
		}
	default:
		t.Errorf("it became %q", got)
	}
}

func TestALineIsDrawnFromItsBaselineAndIsAsWideAsMeasured(t *testing.T) {
	style := Style{Font: Bold, Size: 30}
	picture := image.NewAlpha(image.Rect(0, 0, 200, 100))
	style.Draw(picture, image.Pt(20, 60), "HEH", color.Opaque)
	var inked image.Rectangle
	for i, coverage := range picture.Pix {
		if coverage > 127 {
			inked = inked.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%picture.Stride, i/picture.Stride)))
		}
	}
	ascent, descent := style.Metrics()
	room := image.Rect(20, 60-int(ascent), 20+int(style.Width("HEH")), 60)
	if !inked.In(room) || inked.Max.Y != 60 || inked.Dx() < room.Dx()-6 || descent <= 0 {
		t.Errorf("the ink is in %v, and the room is %v", inked, room)
	}
}

func TestTitlesHaveEveryCzechLetterAndBorrowTheRest(t *testing.T) {
	if !Display.CanWrite("áčďéěíňóřšťúůýž ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ „0123456789“ – …") {
		t.Error("the titles' typeface lacks a Czech letter")
	}
	const cyrillic = "Сергиев Посад"
	borrowed := inkOf(Style{Font: Display, Size: 30}.Mask(cyrillic))
	if own := inkOf(Style{Font: Sans, Size: 30}.Mask(cyrillic)); borrowed < own*9/10 {
		t.Errorf("a Cyrillic title has %d pixels of ink, and %d in the plain typeface", borrowed, own)
	}
}
