package content

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// tableHeading is put in lower case, so that [[PLAYER]] and [[player]] make one list.
var tableHeading = regexp.MustCompile(`(?m)^[ \t]*\[\[[\w \t]+\]\]`)

// largestTOML is in bytes.
const largestTOML = 1 << 20

// ReadTOML reads a small file that a user wrote. Its keys may be in any letter case, and one
// that is unknown is refused.
func ReadTOML[T any](path string, into *T) error {
	text, err := ReadTOMLText(path)
	if err != nil {
		return err
	}
	return DecodeTOML(path, text, into)
}

// ReadTOMLText reads enough of a file for DecodeTOML to decode it, or to find it too large.
func ReadTOMLText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestTOML+1))
	return string(data), err
}

// DecodeTOML is ReadTOML for a text that has been read. The path is for its errors.
func DecodeTOML[T any](path, text string, into *T) error {
	if len(text) > largestTOML {
		return fmt.Errorf("%s is over the limit of 1 MiB", path)
	}
	data := []byte(strings.TrimPrefix(text, "\ufeff"))
	data = tableHeading.ReplaceAllFunc(data, bytes.ToLower)
	var tree map[string]any
	if syntax, _ := errors.AsType[*toml.DecodeError](toml.Unmarshal(data, &tree)); syntax != nil {
		line, _ := syntax.Position()
		return fmt.Errorf("%s, line %d: %w; it must be TOML, saved as UTF-8", path, line, syntax)
	}
	if key := speltTwice(tree); key != "" {
		return fmt.Errorf("%s has two spellings of %q, and one would hide the other; write both alike", path, key)
	}
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(into)
	if strict, _ := errors.AsType[*toml.StrictMissingError](err); strict != nil {
		return fmt.Errorf("%s has the unknown key %q; check its spelling", path, strings.Join(strict.Errors[0].Key(), "."))
	}
	if mismatch, _ := errors.AsType[*toml.DecodeError](err); mismatch != nil {
		line, _ := mismatch.Position()
		text := strings.TrimSpace(strings.Split(string(data), "\n")[line-1])
		return fmt.Errorf("%s, line %d: %s has the wrong kind of value; text is in quotes, a list in brackets, and a number in neither and within its range", path, line, text)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// speltTwice finds a key that stands in one table in two letter cases.
func speltTwice(node any) string {
	children, _ := node.([]any)
	table, _ := node.(map[string]any)
	seen := map[string]bool{}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		lower := strings.ToLower(key)
		if seen[lower] {
			return lower
		}
		seen[lower], children = true, append(children, table[key])
	}
	for _, child := range children {
		if key := speltTwice(child); key != "" {
			return key
		}
	}
	return ""
}
