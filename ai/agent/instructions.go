package agent

import (
	_ "embed"
	"strings"
	"text/template"

	"stiny/engine"
	"stiny/engine/shadows"
)

//go:embed prompts/shadows.en.tmpl
var shadowsFile string

var shadowsTemplate = template.Must(template.New("shadows").Parse(shadowsFile))

// ShadowsInstructions returns a seat's system message for the pursuit. Every
// number in it comes from the rules in force.
func ShadowsInstructions(rules shadows.Rules, seat engine.Seat) (string, error) {
	var text strings.Builder
	err := shadowsTemplate.Execute(&text, struct {
		shadows.Rules
		You    engine.Seat
		Shadow bool
	}{rules, seat, seat.Team == shadows.Shadows})
	return text.String(), err
}
