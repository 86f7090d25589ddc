package ask

import (
	"testing"

	"stiny/engine"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/tools/testenv"
)

func TestActionsAreWordedWithNamesAndAllThatTellsThemApart(t *testing.T) {
	const runs = "../../cmd/stiny/testdata/format1/runs/"
	pursuit := testenv.Must(Open(runs+"shadows", 1, "ela"))
	castle := testenv.Must(Open(runs+"castle", 1, "marek"))
	castle.Narration = narration.Narration
	cloak := engine.Action{Type: "tell", Details: `{"because":"cloak may day 2"}`}
	defer locale.Use(engine.English)
	for _, c := range []struct {
		in       *Situation
		language engine.Language
		action   engine.Action
		want     string
	}{
		{pursuit, engine.English, engine.Action{Type: "move", Target: "sulicka", Details: `{"sprint":true}`}, "Go: Sulická, sprinting"},
		{pursuit, engine.Czech, engine.Action{Type: "search", Details: `{"toward":"veverka"}`}, "Prohledat, směr: Veverka"},
		{castle, engine.English, engine.Action{Type: "move", Target: "garden"}, "Go: Garden"},
		{pursuit, engine.Czech, engine.Action{Type: "move", Target: "j40"}, "Jít: nároží 79 m na severovýchod od místa Sulická"},
		{pursuit, engine.English, engine.Action{Type: "move", Target: "j40"}, "Go: the corner 79 m north-east of Sulická"},
		{castle, engine.Czech, cloak, "Sdělit, důvod: V plášti snad Mây, noc před 2. dnem"},
		{castle, engine.Czech, engine.Action{Type: "submit", Details: `{"code":"moon key"}`}, "Zkusit kód, kód: měsíc · klíč"},
		{castle, engine.English, engine.Action{Type: "tickle", Target: "zofie"}, "tickle: Žofie"},
	} {
		locale.Use(c.language)
		if got := c.in.inWords(engine.Ruling{Action: c.action}); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
