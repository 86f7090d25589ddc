package narration

import (
	"strings"

	"stiny/engine/castle"
	"stiny/game/locale"
)

// Hour names a day and a phase.
func Hour(day int, phase castle.Phase) string {
	phaseName := locale.Text(locale.Of("phase", phase))
	return locale.Fill("castle.hour", locale.Args{Count: day, Text: phaseName})
}

// Sign words one sign of a code. One with no text of its own, such as a digit, stands for itself.
func Sign(sign castle.Sign) string {
	id := locale.Of("sign", sign)
	if text := locale.Text(id); text != string(id) {
		return text
	}
	return string(sign)
}

// Signs words a code, or an answer at a station.
func Signs(code string) string {
	var words []string
	for _, sign := range castle.ReadCode(code).Signs() {
		words = append(words, Sign(sign))
	}
	return strings.Join(words, " · ")
}

// Clue words a clue.
func Clue(clue castle.Clue) string {
	args := locale.Args{Text: Sign(clue.Value())}
	part := string(clue.Part())
	if earlier, isOrder := strings.CutPrefix(part, "after_"); isOrder {
		args.Other = Sign(castle.Sign(earlier))
		return locale.Fill("clue.after", args)
	}
	return locale.Fill(locale.Of("clue", strings.ReplaceAll(part, "+", "_")), args)
}
