package content

import (
	"crypto/sha1"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"fmt"
	"path"
	"slices"
	"strings"
)

// pin is a published file. Its path is the one that a mirror has it under.
type pin struct {
	path string
	// bytes is an estimate for the Rocketbox textures.
	bytes int64
	// hash is a SHA-256, or a shorter git blob id.
	hash string
}

//go:embed pins.txt
var pinsFile string

// publishedPins lists every file of the real content but the map.
func publishedPins() []pin {
	var pins []pin
	for line := range strings.Lines(pinsFile) {
		var file pin
		if _, err := fmt.Sscan(line, &file.path, &file.bytes, &file.hash); err != nil {
			panic(err)
		}
		pins = append(pins, file)
	}
	return pins
}

// pinsMatching returns the pins whose paths contain any of some texts.
func pinsMatching(pins []pin, texts ...string) []pin {
	var matching []pin
	for _, file := range pins {
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(file.path, text) }) {
			matching = append(matching, file)
		}
	}
	return matching
}

func (p pin) name() string { return path.Base(p.path) }

func (p pin) matches(data []byte) bool {
	if len(p.hash) == hex.EncodedLen(sha1.Size) {
		return p.hash == gitBlobID(data)
	}
	return p.hash == fmt.Sprintf("%x", sha256.Sum256(data))
}

func gitBlobID(data []byte) string {
	hash := sha1.New()
	_, _ = fmt.Fprintf(hash, "blob %d\x00", len(data))
	hash.Write(data)
	return hex.EncodeToString(hash.Sum(nil))
}
