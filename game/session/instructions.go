package session

import (
	"os"
	"strings"
	"unicode/utf8"

	"stiny/ai/agent"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/textfile"
)

// InstructionsFor returns a seat's system message, which is empty unless it is prompted.
func InstructionsFor(
	spec roster.Spec, prompts agent.Prompts, rules engine.Rules, language engine.Language, seat engine.Seat,
) (string, error) {
	if spec.Mind.Name == "" {
		return "", nil
	}
	usual, err := prompts.Instructions(rules, seat, language, spec.Mind)
	if err != nil || spec.Prompt == "" {
		return usual, err
	}
	own, err := readPrompt(spec.Prompt)
	return strings.NewReplacer("{instructions}", usual, "{name}", seat.Name).Replace(own), err
}

// readPrompt reads a player's own prompt file, however its lines end.
func readPrompt(path string) (string, error) {
	const largest = 64 << 10
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return "", fault.New("the prompt %s is not a file of at most %d KiB; check its path", path, largest>>10)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	text := strings.TrimSpace(plainLines.Replace(string(textfile.Decode(data))))
	if text == "" || !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return "", fault.New("the prompt %s is empty or is not text; save it as UTF-8", path)
	}
	// TextEdit and WordPad save so unless they are told not to. The markup would hide {instructions}, and with it the rules.
	if strings.HasPrefix(text, `{\rtf`) {
		return "", fault.New("the prompt %s is rich text; save it as plain text", path)
	}
	return text, nil
}

// plainLines drops the byte-order marks of files that were joined, and ends every line in the same way.
var plainLines = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n")
