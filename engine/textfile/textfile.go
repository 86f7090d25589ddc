// Package textfile undoes what an editor or a shell does to a text that it saves. A file's bytes go in, and UTF-8 comes out.
package textfile

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode drops a byte-order mark, and converts the UTF-16 that one announces. Any other bytes stay as they are.
func Decode(file []byte) []byte {
	// Neither decoder can fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	return text
}

// TrimMark is for a line of a file that is appended to, and so has to stay in UTF-8.
func TrimMark(line []byte) []byte { return bytes.TrimPrefix(line, []byte("\ufeff")) }
