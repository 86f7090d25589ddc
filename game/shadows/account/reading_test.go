package account

import (
	"fmt"
	"strings"
	"testing"

	"stiny/engine/shadows"
	"stiny/tools/testboards"
)

func (r reading) String() string {
	var parts []string
	for _, report := range r.reports {
		part := fmt.Sprintf("%s@%s", report.who, report.place)
		if report.isUnderway {
			part += " underway"
		}
		parts = append(parts, part)
	}
	if r.goal != nil {
		parts = append(parts, "goal "+string(r.goal.place))
	}
	return strings.Join(parts, ", ")
}

func TestAMessageIsReadOnlyAsFarAsItIsPlain(t *testing.T) {
	cast := shadows.Cast(false)
	ada := reader{gazetteer: gazetteerOf(testboards.Practice()), speaker: cast[0], cast: cast}
	for text, want := range map[string]string{
		"The Shadows are in the north.":                      "@north",
		"I have seen a Shadow up north, I'm going there":     "@north, goal north",
		"Shadows spotted near the northern exit!":            "@north",
		"Hugo is at Alšovy sady. I will head to the library": "hugo@ales, goal library",
		"Ela is heading for west":                            "ela@west underway",
		"Footsteps from the south; staying at Sulická":       "@south",
		"On my way to veverka.":                              "goal veverka",
		"Heading south.":                                     "goal south",
		"Stíny jsou na severu a já čekám u Sulické.":         "@north",
		"Vidím Huga v Alšových sadech, běžím tam!":           "hugo@ales, goal ales",
		"Zloděj je na východě. Jdu k Veverce":                "@east, goal veverka",
		"Ela utíká k Jižní brance":                           "ela@south underway",
		"stiny jsou u trziste, jdu ke krizovatce":            "@market, goal crossroads",
		"Mířím k východu Západní stezka.":                    "goal west",

		"Are the Shadows in the north?":                 "",
		"The Shadows aren't in the north.":              "",
		"No Shadows at Sulická.":                        "",
		"If Hugo is in the north, I'm going south.":     "",
		"I think the Shadows are in the north":          "",
		"Viktor, look for the Shadows in the north.":    "",
		"Viktor, go north.":                             "",
		"I'm waiting for the Shadows at Sulická":        "",
		"Hugo was seen, heading north.":                 "",
		"A Shadow is just around the corner":            "",
		"The Shadows are north of Veverka.":             "",
		"I'm going to close north.":                     "",
		"I'll take the seal, then I'm going west":       "",
		"Going to the villa and I'm going to the park.": "",
		"Stíny nejsou na severu.":                       "",
		"Stíny jsou možná na severu.":                   "",
		"Stín je již u východu.":                        "",
		"Nejdu na sever.":                               "",
		"Noro, jdi na jih":                              "",
	} {
		if got := ada.read(text).String(); got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}
