package content

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"stiny/engine/fault"
	"stiny/engine/textfile"
)

// tableHeading is put in lower case, so that [[PLAYER]] and [[player]] make one list.
var tableHeading = regexp.MustCompile(`(?m)^[ \t]*\[\[[\w \t]+\]\]`)

const maxTOMLSize = 1 << 20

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
	data, err := io.ReadAll(io.LimitReader(file, maxTOMLSize+1))
	return string(data), err
}

// DecodeTOML is ReadTOML for a text that has been read. The path is for its errors.
func DecodeTOML[T any](path, text string, into *T) error {
	if len(text) > maxTOMLSize {
		return fault.New("%s is over the limit of 1 MiB", path)
	}
	data := textfile.Decode([]byte(text))
	data = tableHeading.ReplaceAllFunc(data, bytes.ToLower)
	var tree map[string]any
	err := toml.Unmarshal(data, &tree)
	if syntaxErr, found := errors.AsType[*toml.DecodeError](err); found {
		line, _ := syntaxErr.Position()
		return fault.New("%s, line %d: %w; it must be TOML, %s", path, line, syntaxErr, likelyRemedy(lineOf(data, line)))
	}
	if key := findKeySpeltTwice(tree); key != "" {
		return fault.New("%s has two spellings of %q, and one would hide the other; write both alike", path, key)
	}
	decoder := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return explainMismatch(path, data, err)
	}
	return nil
}

// explainMismatch words an error of sound TOML that does not fit what it is decoded into.
func explainMismatch(path string, data []byte, err error) error {
	if unknown, found := errors.AsType[*toml.StrictMissingError](err); found {
		key := strings.Join(unknown.Errors[0].Key(), ".")
		return fault.New("%s has the unknown key %q; check its spelling", path, key)
	}
	if wrongKind, found := errors.AsType[*toml.DecodeError](err); found {
		const advice = "text is in quotes, a list in brackets, true and false in neither, and a number in neither and within its range"
		number, _ := wrongKind.Position()
		return fault.New("%s, line %d: %s has the wrong kind of value; %s", path, number, lineOf(data, number), fault.New(advice))
	}
	return fault.New("%s: %w", path, err)
}

// The values that people type, and TOML does not have.
var (
	localNumber     = regexp.MustCompile(`= *(\$\d|\d+[, ]\d)`)
	quotedBackslash = regexp.MustCompile(`= *"[^"]*\\`)
	bareWords       = regexp.MustCompile(`^[\w. ]+= *\pL`)
)

// likelyRemedy is for a line that is not TOML, most often because of the program that it was written in.
func likelyRemedy(line string) error {
	switch {
	case !utf8.ValidString(line):
		return fault.New("saved as UTF-8")
	case strings.HasPrefix(line, `{\rtf`):
		return fault.New("saved as plain text and not as rich text")
	case strings.HasPrefix(line, "```"):
		return fault.New("without the lines of backticks that stand around an example")
	case strings.ContainsAny(line, "“”„‘’‚"):
		return fault.New(`whose quotes are straight (") and not curly`)
	case strings.Contains(line, "\u00a0"):
		return fault.New("and this line has a no-break space in place of a plain one")
	case localNumber.MatchString(line):
		return fault.New("whose numbers have a decimal point, and no comma, space or currency")
	case quotedBackslash.MatchString(line):
		return fault.New("where a path with backslashes goes in single quotes")
	case bareWords.MatchString(line):
		return fault.New("whose text is in quotes, and whose true and false are in lower case")
	}
	return fault.New("saved as UTF-8")
}

// lineOf counts from 1.
func lineOf(data []byte, number int) string {
	lines := strings.Split(string(data), "\n")
	return strings.Trim(lines[min(number, len(lines))-1], " \t\r")
}

// findKeySpeltTwice returns a key that stands in two letter cases in one table of a decoded value, or nothing.
func findKeySpeltTwice(value any) string {
	var children []any
	switch value := value.(type) {
	case []any:
		children = value
	case map[string]any:
		seen := map[string]bool{}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			lower := strings.ToLower(key)
			if seen[lower] {
				return lower
			}
			seen[lower] = true
			children = append(children, value[key])
		}
	}
	for _, child := range children {
		if key := findKeySpeltTwice(child); key != "" {
			return key
		}
	}
	return ""
}
