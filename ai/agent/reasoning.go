package agent

import "strings"

// reasoningMarkers enclose a model's thinking aloud. Some servers pass them on in the text of a reply.
type reasoningMarkers struct{ opening, closing string }

var knownMarkers = []reasoningMarkers{
	{"<think>", "</think>"},
	{"<thought>", "</thought>"},
	{"<thinking>", "</thinking>"},
	{"<reasoning>", "</reasoning>"},
	{"[THINK]", "[/THINK]"},                                    // Mistral
	{"◁think▷", "◁/think▷"},                                    // Kimi
	{"<|begin_of_thought|>", "<|end_of_thought|>"},             // OpenThinker
	{"<seed:think>", "</seed:think>"},                          // Seed
	{"<|START_THINKING|>", "<|END_THINKING|>"},                 // Command
	{"<|channel|>analysis", "<|channel|>final"},                // gpt-oss, in its harmony format
	{"<|channel>thought", "<channel|>"},                        // Gemma
	{"Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]"}, // Apriel
}

// harmonyFraming removes the tokens that frame each message of harmony's reasoning.
var harmonyFraming = strings.NewReplacer(
	"<|message|>", "", "<|end|>", "\n", "<|start|>assistant", "", "<|channel|>analysis", "", "<|channel|>commentary", "",
)

// splitReasoning separates the thinking aloud, which may try out decisions, from the answer.
// Reasoning that never ends leaves no answer.
func splitReasoning(text string) (reasoning, answer string) {
	var thoughts, answers []string
	for text != "" {
		at, marker, closing := nextMarker(text)
		before := text[:at]
		after := text[at+len(marker):]
		switch marker {
		case "":
			answers = append(answers, before)
			text = ""
		case closing:
			// A chat template may write the opening marker itself, so all that came before was reasoning.
			thoughts = append(thoughts, answers...)
			thoughts = append(thoughts, before)
			answers = nil
			text = after
		default:
			end := indexOutsideJSON(after, func(rest string) bool { return strings.HasPrefix(rest, closing) })
			thoughts = append(thoughts, after[:end])
			if end == len(after) {
				return joinThoughts(thoughts), ""
			}
			answers = append(answers, before)
			text = after[end+len(closing):]
		}
	}
	return joinThoughts(thoughts), strings.Join(answers, "\n")
}

// nextMarker finds the first marker, and the closing one of its pair. With none, it returns the length of the text.
func nextMarker(text string) (at int, marker, closing string) {
	at = indexOutsideJSON(text, func(rest string) bool {
		found, _ := markerAt(rest)
		return found != ""
	})
	marker, closing = markerAt(text[at:])
	return at, marker, closing
}

func markerAt(text string) (marker, closing string) {
	for _, pair := range knownMarkers {
		if strings.HasPrefix(text, pair.opening) {
			return pair.opening, pair.closing
		}
		if strings.HasPrefix(text, pair.closing) {
			return pair.closing, pair.closing
		}
	}
	return "", ""
}

// indexOutsideJSON returns the first place that matches, or else the length of the text.
// It passes over JSON, since a marker inside a string is only text.
func indexOutsideJSON(text string, matches func(rest string) bool) int {
	for at := 0; at < len(text); {
		rest := text[at:]
		switch {
		case matches(rest):
			return at
		case startsJSON(rest):
			_, length, _ := scanLooseJSON(rest)
			at += length
		default:
			at++
		}
	}
	return len(text)
}

func joinThoughts(thoughts []string) string {
	var paragraphs []string
	for _, thought := range thoughts {
		paragraph := strings.TrimSpace(harmonyFraming.Replace(thought))
		if paragraph != "" {
			paragraphs = append(paragraphs, paragraph)
		}
	}
	return strings.Join(paragraphs, "\n\n")
}
