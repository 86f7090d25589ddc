package tomledit_test

import (
	"testing"

	"github.com/pelletier/go-toml/v2"

	"stiny/game/settings/tomledit"
	"stiny/tools/testenv"
)

func isTable(value any) bool {
	_, is := value.(map[string]any)
	return is
}

// An edit may be refused, but one that is made means what was wanted.
func FuzzEdit(f *testing.F) {
	seeds := []string{
		"# mine\r\nname = 'a' # why\r\n[window]\r\nvolume = 1\r\n[[price]]\r\nmodel = \"m\"\r\ntags = [\"x\",\r\n]",
		"window = { volume = 1, sound.muted = false }\nprice = [{ model = '''m''' }, # one\n{ model = \"n\", from = 2027-01-01 }]\n",
		"\"window\".scale = 0x10\n[[server]]\nmodel = 's'\n[server.headers]\na = 'b'\n",
	}
	change := func(c *config) {
		c.Name += "x"
		c.Window.Volume /= 2
		c.Window.Sound.Muted = !c.Window.Sound.Muted
		c.Prices = append(c.Prices[len(c.Prices)/2:], entry{Model: "new", Tags: []string{"t"}})
		c.Servers = nil
	}
	testenv.Fuzz(f, seeds, func(t *testing.T, data []byte) {
		text := string(data)
		before, err := decode(text)
		if err != nil {
			return
		}
		// The library takes a table for a list of one, which is not edited as one. The caller's check refuses that edit.
		var lists struct{ Price, Server any }
		if toml.Unmarshal(data, &lists) != nil || isTable(lists.Price) || isTable(lists.Server) {
			return
		}
		wanted := testenv.Must(decode(text))
		change(&wanted)
		edited, err := tomledit.Edit(text, before, wanted)
		if err != nil {
			return
		}
		if got, err := decode(edited); err != nil || encode(got) != encode(wanted) {
			t.Errorf("%v: %q became %q", err, text, edited)
		}
	})
}
