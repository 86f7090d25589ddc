package lettering

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// system has the letters that the game's own typefaces lack.
var system = newFontFinder(scanSystemFonts)

// scanSystemFonts can take seconds the first time, and then keeps an index among the user's caches.
func scanSystemFonts() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	caches, err := os.UserCacheDir()
	if err == nil {
		// A failure leaves no fonts, and names are then shown in English.
		_ = fonts.UseSystemFonts(filepath.Join(caches, "stiny"))
	}
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	return fonts
}

// fontFinder finds a font for each letter, once.
type fontFinder struct {
	// searching is held while files are read. It guards fonts.
	searching sync.Mutex
	fonts     func() *fontscan.FontMap

	// remembering is only ever held for a moment. It guards the rest.
	remembering sync.Mutex
	// found has nil for a letter that no font has.
	found map[rune]*font.Font
	// sought has the letters whose search has been started in the background.
	sought map[rune]bool
}

func newFontFinder(scan func() *fontscan.FontMap) *fontFinder {
	return &fontFinder{fonts: sync.OnceValue(scan), found: map[rune]*font.Font{}, sought: map[rune]bool{}}
}

// find returns nil if no font has a letter.
func (f *fontFinder) find(letter rune) *font.Font {
	f.remembering.Lock()
	found, known := f.found[letter]
	f.remembering.Unlock()
	if known {
		return found
	}
	found = f.search(letter)
	f.remembering.Lock()
	defer f.remembering.Unlock()
	f.found[letter] = found
	return found
}

// findWithoutWaiting also returns nil for as long as the search goes on.
func (f *fontFinder) findWithoutWaiting(letter rune) *font.Font {
	f.remembering.Lock()
	defer f.remembering.Unlock()
	if !f.sought[letter] {
		f.sought[letter] = true
		go f.find(letter)
	}
	return f.found[letter]
}

func (f *fontFinder) search(letter rune) *font.Font {
	f.searching.Lock()
	defer f.searching.Unlock()
	fonts := f.fonts()
	fonts.SetScript(language.LookupScript(letter))
	// When no font has the letter, this is any font at all.
	face := fonts.ResolveFace(letter)
	if face == nil {
		return nil
	}
	// The LastResort font of macOS has a box for every letter.
	if family, _ := fonts.FontMetadata(face.Font); strings.Contains(family, "lastresort") {
		return nil
	}
	glyph, has := face.NominalGlyph(letter)
	if !has || glyph == missingGlyph {
		return nil
	}
	// A font of coloured pictures has no outlines.
	if _, hasOutline := face.GlyphDataOutline(glyph); !hasOutline {
		return nil
	}
	return face.Font
}
