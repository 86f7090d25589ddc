package agent

import (
	"embed"
	"strings"
	"text/template"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/shadows"
)

//go:embed prompts
var prompts embed.FS

var templates = template.Must(template.ParseFS(prompts, "prompts/*.tmpl"))

// Instructions returns a seat's system message. Every number in it comes from the rules in
// force. In the castle it is the same for either role, which only the observation tells.
func Instructions(rules engine.Rules, seat engine.Seat, language engine.Language, mind Mind) (string, error) {
	data := struct {
		Rules     engine.Rules
		You       engine.Seat
		Shadow    bool
		Guest     castle.Guest
		Guests    []castle.Guest
		Mind      Mind
		PlanTurns int
	}{rules, seat, seat.Team == shadows.Shadows, castle.GuestOf(seat.ID), castle.Guests, mind, PlanTurns}
	var text strings.Builder
	err := templates.ExecuteTemplate(&text, string(rules.Game())+"."+string(language.OrEnglish())+".tmpl", data)
	return text.String(), err
}
