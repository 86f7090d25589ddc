package content

import (
	"crypto/sha1"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"path"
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

func published() (pins []pin) {
	for line := range strings.Lines(pinsFile) {
		var p pin
		if _, err := fmt.Sscan(line, &p.path, &p.bytes, &p.hash); err != nil {
			panic(err)
		}
		pins = append(pins, p)
	}
	return pins
}

func (p pin) name() string { return path.Base(p.path) }

func (p pin) matches(data []byte) bool {
	hash := sha256.New()
	if len(p.hash) == 2*sha1.Size {
		hash = sha1.New()
		_, _ = fmt.Fprintf(hash, "blob %d\x00", len(data))
	}
	hash.Write(data)
	return fmt.Sprintf("%x", hash.Sum(nil)) == p.hash
}
