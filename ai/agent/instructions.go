package agent

import (
	"embed"
	"strings"
	"text/template"

	"stiny/engine"
	"stiny/engine/shadows"
)

//go:embed prompts
var prompts embed.FS

var templates = template.Must(template.ParseFS(prompts, "prompts/*.tmpl"))

// ShadowsInstructions returns a seat's system message for the pursuit. Every
// number in it comes from the rules in force.
func ShadowsInstructions(rules shadows.Rules, seat engine.Seat, language engine.Language, mind Mind) (string, error) {
	var text strings.Builder
	err := templates.ExecuteTemplate(&text, "shadows."+string(language.OrEnglish())+".tmpl", struct {
		shadows.Rules
		You       engine.Seat
		Shadow    bool
		Mind      Mind
		PlanTurns int
	}{rules, seat, seat.Team == shadows.Shadows, mind, PlanTurns})
	return text.String(), err
}
