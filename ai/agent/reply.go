package agent

import (
	"encoding/json"
	"reflect"
	"strings"

	"stiny/engine"
)

// longestReply is far more than MaxOutput tokens can hold, in bytes.
const longestReply = 64 << 10

// ParseReply reads a decision from a reply, which may wrap its JSON in a code
// fence or in prose. It never guesses: broken JSON, or two different decisions,
// are unreadable.
func ParseReply(text string) engine.Decision {
	unreadable := engine.Decision{Unusable: engine.Unreadable}
	if len(text) > longestReply {
		return unreadable
	}
	// Some local models think aloud first, and may try out decisions there.
	if strings.HasPrefix(strings.TrimSpace(text), "<think>") {
		_, text, _ = strings.Cut(text, "</think>")
	}
	found := unreadable
	for {
		start := strings.IndexByte(text, '{')
		if start < 0 {
			return found
		}
		var reply reply
		decoder := json.NewDecoder(strings.NewReader(text[start:]))
		if decoder.Decode(&reply) != nil {
			return unreadable
		}
		text = text[start+int(decoder.InputOffset()):]
		// What looks like the rest of the object means that it was closed early.
		if rest := strings.TrimSpace(text); strings.IndexAny(rest, `}]`) == 0 || strings.HasPrefix(strings.TrimLeft(rest, ", \n"), `"`) {
			return unreadable
		}
		if reply.Action.Type == "" {
			continue
		}
		decision := reply.decision()
		if found.Unusable == "" && !reflect.DeepEqual(found, decision) {
			return unreadable
		}
		found = decision
	}
}
