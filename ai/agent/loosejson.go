package agent

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// No decision comes near these limits. They keep the time for a hostile reply in proportion to its length.
const (
	deepestNesting      = 32
	mostClosingBrackets = 64
)

const (
	jsonSpace   = " \t\r\n"
	quoteMarks  = `"“”„`
	quotedKey   = `[` + quoteMarks + `][^` + quoteMarks + `]*[` + quoteMarks + `]\s*:`
	keyCutShort = `,\s*[` + quoteMarks + `]\w*[` + quoteMarks + `]?\s*$`
)

var (
	// jsonStart is an object or a list of objects, up to its first key. Prose such as {east, west} has no such key.
	jsonStart = regexp.MustCompile(`^(\[\s*)?\{\s*` + quotedKey)
	// moreJSON shows that a value was closed early: another closing bracket follows, or a key, or a key cut short.
	// With an anchor in each branch instead of one in front, every match would search the whole text.
	moreJSON = regexp.MustCompile(`^\s*((,\s*)?([}\]]|` + quotedKey + `)|` + keyCutShort + `)`)
	literal  = regexp.MustCompile(`^(true|false|null|-?\d[\d.eE+-]*)`)
)

// looseJSON is a value as a model wrote it, split into tokens. Its strings are JSON, but its commas and brackets may be wrong.
type looseJSON struct {
	tokens []string
	// mendedString says that a string had curly quotes, or a raw line break or tab.
	mendedString bool
}

func startsJSON(text string) bool {
	// Most bytes are ruled out without the cost of a regular expression.
	return (text[0] == '{' || text[0] == '[') && jsonStart.MatchString(text)
}

// scanLooseJSON takes a text for which startsJSON holds.
// If the value is broken or cut short, length reaches to the first thing that is not JSON, and is never zero.
func scanLooseJSON(text string) (value looseJSON, length int, whole bool) {
	depth := 0
	for {
		rest := strings.TrimLeft(text[length:], jsonSpace)
		length = len(text) - len(rest)
		token, size := scanToken(rest)
		length += size
		if token == "" || depth > deepestNesting {
			return value, length, false
		}
		value.tokens = append(value.tokens, token)
		if token != rest[:size] {
			value.mendedString = true
		}
		depth += depthChange(token)
		if isClosing(token) && depth <= 0 && !moreJSON.MatchString(text[length:]) {
			return value, length, true
		}
	}
}

// scanToken returns the next token as JSON, and its size in the text. The token is empty if there is none.
func scanToken(text string) (token string, size int) {
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case strings.ContainsRune("{}[],:", first):
		return text[:1], 1
	case strings.ContainsRune(quoteMarks, first):
		return scanString(text)
	default:
		token = literal.FindString(text)
		return token, len(token)
	}
}

var controlEscapes = strings.NewReplacer("\n", `\n`, "\r", `\r`, "\t", `\t`)

// scanString gives a string that never ends the size of the whole text, since all of that is inside it.
func scanString(text string) (token string, size int) {
	opening, openingSize := utf8.DecodeRuneInString(text)
	var content strings.Builder
	innerQuotes := 0
	for at := openingSize; at < len(text); {
		r, width := utf8.DecodeRuneInString(text[at:])
		if r == '\\' && at+1 < len(text) {
			content.WriteString(text[at : at+2])
			at += 2
			continue
		}
		next := at + width
		if r == '"' || opening != '"' && strings.ContainsRune(quoteMarks, r) {
			// Curly quotes have no escape, so those inside a curly string are told from its end by coming in pairs.
			if innerQuotes%2 == 0 && mayFollowString(text[next:]) {
				return `"` + controlEscapes.Replace(content.String()) + `"`, next
			}
			if opening == '"' {
				// A quote is missing or unescaped, and where the string should end would be a guess.
				return "", 0
			}
			innerQuotes++
		}
		if r == '"' {
			content.WriteByte('\\')
		}
		content.WriteString(text[at:next])
		at = next
	}
	return "", len(text)
}

func mayFollowString(text string) bool {
	text = strings.TrimLeft(text, jsonSpace)
	return text == "" || strings.ContainsAny(text[:1], ",:}]")
}

func isClosing(token string) bool { return token == "}" || token == "]" }

func depthChange(token string) int {
	switch {
	case token == "{" || token == "[":
		return 1
	case isClosing(token):
		return -1
	default:
		return 0
	}
}

// balanced says whether as many brackets are closed as opened.
func (v looseJSON) balanced() bool {
	depth := 0
	for _, token := range v.tokens {
		depth += depthChange(token)
	}
	return depth == 0
}

// repairs returns each valid JSON text that the value may have been meant as. There are several if a bracket is
// surplus, since it may be any of them.
func (v looseJSON) repairs() (texts []string, mended bool) {
	text, droppedComma := joinTokens(v.tokens)
	if json.Valid([]byte(text)) {
		return []string{text}, droppedComma || v.mendedString
	}

	attempts := [][]string{withoutSurplusAtEnd(v.tokens)}
	for i, token := range v.tokens {
		if !isClosing(token) {
			continue
		}
		if len(attempts) > mostClosingBrackets {
			return nil, false
		}
		attempts = append(attempts, slices.Concat(v.tokens[:i], v.tokens[i+1:]))
	}
	for _, tokens := range attempts {
		text, _ := joinTokens(tokens)
		if json.Valid([]byte(text)) && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts, true
}

// withoutSurplusAtEnd drops the brackets and commas that follow a whole value, if nothing else does.
func withoutSurplusAtEnd(tokens []string) []string {
	end := 1
	for depth := 1; depth > 0; end++ {
		depth += depthChange(tokens[end])
	}
	for _, token := range tokens[end:] {
		if !isClosing(token) && token != "," {
			return tokens
		}
	}
	return tokens[:end]
}

// joinTokens leaves out trailing commas.
func joinTokens(tokens []string) (text string, droppedComma bool) {
	var kept []string
	for i, token := range tokens {
		if token == "," && i+1 < len(tokens) && isClosing(tokens[i+1]) {
			droppedComma = true
			continue
		}
		kept = append(kept, token)
	}
	return strings.Join(kept, " "), droppedComma
}
