package lettering

import (
	"bytes"
	"sync"

	"codeberg.org/go-fonts/latin-modern/lmromandemi10regular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"github.com/go-text/typesetting/font"
)

// Font is one of the game's own typefaces.
type Font int

// The typefaces.
const (
	Sans Font = iota
	Bold
	Italic
	Serif
	// Display is for titles and signboards. It has only Latin letters, and takes the others from Sans.
	Display
	// FontCount is how many there are.
	FontCount
)

var fontFiles = [FontCount][]byte{
	Sans:    liberationsansregular.TTF,
	Bold:    liberationsansbold.TTF,
	Italic:  liberationsansitalic.TTF,
	Serif:   liberationserifregular.TTF,
	Display: lmromandemi10regular.TTF,
}

// File is the typeface as a TrueType or OpenType file. Read only.
func (f Font) File() []byte { return fontFiles[f] }

var parsedFonts [FontCount]struct {
	once sync.Once
	font *font.Font
}

func (f Font) parsed() *font.Font {
	parsed := &parsedFonts[f]
	parsed.once.Do(func() {
		face, err := font.ParseTTF(bytes.NewReader(f.File()))
		if err != nil {
			// The file is embedded, and the tests read it.
			panic(err)
		}
		parsed.font = face.Font
	})
	return parsed.font
}

// endOfEuropeanLatin is the last of the letters that every typeface but [Display] is known to have.
const endOfEuropeanLatin = 'ſ'

func (f Font) has(letter rune) bool {
	if letter <= endOfEuropeanLatin && f != Display {
		return true
	}
	_, found := f.parsed().NominalGlyph(letter)
	return found
}

// CanWrite reports whether the typeface itself has every letter of a text.
func (f Font) CanWrite(text string) bool {
	for _, letter := range text {
		if !f.has(letter) {
			return false
		}
	}
	return true
}
