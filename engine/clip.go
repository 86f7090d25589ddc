package engine

import (
	"strings"
	"unicode/utf8"
)

// Clip returns a player's words as valid UTF-8 of at most limit characters,
// which read back from JSON unchanged.
func Clip(text string, limit int) string {
	text = strings.TrimSpace(text)
	if len(text) <= limit && utf8.ValidString(text) {
		return text
	}
	// The conversion replaces each byte that is not UTF-8.
	runes := []rune(text)
	return string(runes[:min(len(runes), limit)])
}
