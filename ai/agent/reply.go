package agent

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"stiny/engine"
)

// longestAnswer is far more than a decision needs, in bytes. Reasoning does not count toward it.
const longestAnswer = 64 << 10

// Reading is what a reply was found to say.
type Reading struct {
	// Decision is marked engine.Unreadable if the reply holds none, or might mean more than one.
	Decision engine.Decision
	// Reasoning is the thinking aloud that stood in the text, whether or not a decision followed.
	Reasoning string
	// Mended says that the decision's JSON had a slip, such as a trailing comma, and only one meaning.
	Mended bool
}

// ReadReply reads a decision from a reply, which may put its JSON in a code fence, in prose or after reasoning.
// It never guesses: two different decisions, a missing quote and a reply cut short are unreadable.
func ReadReply(text string, game Prompts) Reading {
	unreadable := engine.Decision{Unusable: engine.Unreadable}
	reasoning, answer := splitReasoning(text)
	if len(answer) > longestAnswer {
		return Reading{Decision: unreadable, Reasoning: reasoning}
	}
	decision, mended, ok := readAnswer(answer, game)
	if !ok {
		return Reading{Decision: unreadable, Reasoning: reasoning}
	}
	return Reading{Decision: decision, Reasoning: reasoning, Mended: mended}
}

// readAnswer requires at least one decision, and that all be the same.
func readAnswer(answer string, game Prompts) (decision engine.Decision, mended, ok bool) {
	values, ok := jsonValuesIn(answer)
	if !ok {
		return engine.Decision{}, false, false
	}
	var decisions []engine.Decision
	for _, value := range values {
		found, repaired, ok := readValue(value, game)
		if !ok {
			return engine.Decision{}, false, false
		}
		if found.Action.Type != "" {
			decisions = append(decisions, found)
			mended = mended || repaired
		}
	}
	decision, ok = onlyDecision(decisions)
	return decision, mended, ok
}

// actionKey finds a decision that is written too loosely to be read, such as {action: wait}.
var actionKey = regexp.MustCompile(`(?i)\baction\b.{0,2}[:=]`)

// jsonValuesIn skips the prose of an answer. It fails on anything that may be a piece of a decision.
func jsonValuesIn(answer string) (values []looseJSON, ok bool) {
	for at := 0; at < len(answer); {
		rest := answer[at:]
		switch {
		case startsJSON(rest):
			value, length, whole := scanLooseJSON(rest)
			if !whole {
				return nil, false
			}
			// With quotes before it and a bracket too many, it may be only one field of a damaged object.
			if !value.balanced() && strings.ContainsAny(answer[:at], quoteMarks) {
				return nil, false
			}
			values = append(values, value)
			at += length
		case rest[0] == '{':
			braces, closed := proseBraces(rest)
			if !closed || actionKey.MatchString(braces) {
				return nil, false
			}
			at += len(braces)
		case rest[0] == '}' && len(values) > 0:
			// The value before it must have ended early, at a brace inside a badly quoted string.
			return nil, false
		default:
			at++
		}
	}
	return values, true
}

// proseBraces returns the text up to the brace that closes its first, as in "{east, west}".
func proseBraces(text string) (braces string, closed bool) {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return text[:i+1], true
		}
	}
	return "", false
}

// readValue returns a decision with no action for JSON that is about something else.
func readValue(value looseJSON, game Prompts) (decision engine.Decision, mended, ok bool) {
	texts, repaired := value.repairs()
	var candidates []engine.Decision
	for _, text := range texts {
		candidate, listed, ok := decodeDecision(text, game)
		if !ok {
			return engine.Decision{}, false, false
		}
		candidates = append(candidates, candidate)
		repaired = repaired || listed
	}
	decision, ok = fullestDecision(candidates)
	return decision, repaired, ok
}

// decodeDecision takes valid JSON. It says whether the decision, or its action, was wrapped in a list.
func decodeDecision(text string, game Prompts) (decision engine.Decision, listed, ok bool) {
	listed = strings.HasPrefix(text, "[")
	if !listed {
		text = "[" + text + "]"
	}
	var replies []writtenReply
	if json.Unmarshal([]byte(text), &replies) != nil {
		return engine.Decision{}, false, false
	}
	var decisions []engine.Decision
	for _, reply := range replies {
		found, err := reply.decision(game)
		if err != nil {
			return engine.Decision{}, false, false
		}
		if found.Action.Type != "" {
			decisions = append(decisions, found)
			listed = listed || reply.Action.value.inList
		}
	}
	if len(decisions) == 0 {
		return engine.Decision{}, false, true
	}
	decision, ok = onlyDecision(decisions)
	return decision, listed, ok
}

// onlyDecision fails if there is none, or if two differ.
func onlyDecision(decisions []engine.Decision) (engine.Decision, bool) {
	if len(decisions) == 0 {
		return engine.Decision{}, false
	}
	for _, other := range decisions[1:] {
		if !reflect.DeepEqual(other, decisions[0]) {
			return engine.Decision{}, false
		}
	}
	return decisions[0], true
}

// fullestDecision chooses among the repairs of one value. Dropping the wrong bracket moves fields to where they
// mean nothing, so a repair that only says less is no rival. One that says something else is, and then none is chosen.
func fullestDecision(candidates []engine.Decision) (engine.Decision, bool) {
	for _, candidate := range candidates {
		isRival := func(other engine.Decision) bool {
			return !covers(reflect.ValueOf(candidate), reflect.ValueOf(other))
		}
		if !slices.ContainsFunc(candidates, isRival) {
			return candidate, true
		}
	}
	return engine.Decision{}, false
}

// covers says whether whole holds all that is set in part.
func covers(whole, part reflect.Value) bool {
	switch {
	case part.IsZero():
		return true
	case part.Type() == reflect.TypeFor[engine.Details]():
		return engine.Details(whole.String()).Includes(engine.Details(part.String()))
	case part.Kind() == reflect.Struct:
		for i := range part.NumField() {
			if !covers(whole.Field(i), part.Field(i)) {
				return false
			}
		}
		return true
	default:
		return reflect.DeepEqual(whole.Interface(), part.Interface())
	}
}
