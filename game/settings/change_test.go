package settings_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/game/settings"
	"stiny/tools/testenv"
)

const annotated = `# My settings
Match_Cap_USD   =  5   # enough for a night

[window]
  language = "CS" # for grandmother

# From the March invoice.
[[PRICE]]
model = "gemini:Alpha"
input = 2 # in
output = 8

[[price]]
model = "beta"
input = 1
output = 4
`

func textOf(home content.Home) string {
	data := testenv.Must(os.ReadFile(settings.Path(home)))
	return string(data)
}

func priceOf(model engine.ModelID, input, output settings.Dollars) settings.Price {
	return settings.Price{Model: model, Input: &input, Output: &output}
}

func TestAChangeAltersOnlyItsOwnValue(t *testing.T) {
	cases := []struct {
		name     string
		change   func(*settings.Settings)
		from, to string
	}{
		{
			name:   "a value",
			change: func(s *settings.Settings) { s.MatchCap = 0.5 },
			from:   "=  5 ",
			to:     "=  0.5 ",
		},
		{
			name:   "a new key",
			change: func(s *settings.Settings) { s.LiveResearch = true },
			from:   "night\n",
			to:     "night\nlive_research = true\n",
		},
		{
			name:   "a new key in a table",
			change: func(s *settings.Settings) { s.Window.Volume = 0 },
			from:   "mother\n",
			to:     "mother\n  volume = 0\n",
		},
		{
			name:   "a price through its pointer",
			change: func(s *settings.Settings) { *s.Prices[0].Input = 2.5 },
			from:   "2 # in",
			to:     "2.5 # in",
		},
		{
			name:   "a price set again",
			change: func(s *settings.Settings) { s.SetPrice(priceOf("gemini:alpha", 2, 9.5)) },
			from:   "= 8",
			to:     "= 9.5",
		},
		{
			name:   "a price removed",
			change: func(s *settings.Settings) { s.Prices = s.Prices[:1] },
			from:   "\n[[price]]\nmodel = \"beta\"\ninput = 1\noutput = 4\n",
			to:     "",
		},
		{
			name:   "a new price",
			change: func(s *settings.Settings) { s.SetPrice(priceOf("gamma", 0, 1.5)) },
			from:   "= 4\n",
			to:     "= 4\n\n[[PRICE]]\nmodel = 'gamma'\ninput = 0.0\noutput = 1.5\n",
		},
	}
	editors := map[string]func(string) string{
		"Unix":            func(text string) string { return text },
		"Notepad":         savedByNotepad,
		"no last newline": strings.TrimSpace,
	}
	for _, c := range cases {
		for editor, saved := range editors {
			home := homeWith(t, saved(annotated))
			err := settings.Change(home, c.change)
			want := saved(strings.Replace(annotated, c.from, c.to, 1))
			if err != nil || textOf(home) != want {
				t.Errorf("%s, %s: %v\ngot  %q\nwant %q", c.name, editor, err, textOf(home), want)
			}
		}
	}
}

func TestANewFileHoldsOnlyItsFormatAndTheChange(t *testing.T) {
	home := content.Home(t.TempDir())
	err := settings.Change(home, func(s *settings.Settings) { s.Window.Volume = 25 })
	if err != nil || textOf(home) != "format = 1\n\n[window]\nvolume = 25\n" {
		t.Errorf("got %q, %v", textOf(home), err)
	}
}

func TestAFileIsNotRewrittenWhenNothingChanges(t *testing.T) {
	home := homeWith(t, annotated)
	// A second name for the file shows whether it was replaced.
	witness := home.Path("witness")
	testenv.Must(0, os.Link(settings.Path(home), witness))
	testenv.Must(0, settings.Change(home, func(s *settings.Settings) { s.MatchCap = 5 }))
	before := testenv.Must(os.Stat(witness))
	after := testenv.Must(os.Stat(settings.Path(home)))
	if !os.SameFile(before, after) {
		t.Error("the file was replaced")
	}
}

func TestAChangeKeepsASymbolicLinkAndThePermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions, and links need a privilege")
	}
	home := content.Home(t.TempDir())
	target := filepath.Join(t.TempDir(), "dotfiles.toml")
	relativeTarget := testenv.Must(filepath.Rel(string(home), target))
	testenv.Must(0, os.Symlink(relativeTarget, settings.Path(home)))

	// The first change finds a link to a file that does not exist yet.
	testenv.Must(0, settings.Change(home, func(s *settings.Settings) { s.Concurrency = 2 }))
	testenv.Must(0, os.Chmod(target, 0o600))
	testenv.Must(0, settings.Change(home, func(s *settings.Settings) { s.Concurrency = 3 }))

	text := string(testenv.Must(os.ReadFile(target)))
	permissions := testenv.Must(os.Stat(target)).Mode().Perm()
	_, err := os.Readlink(settings.Path(home))
	if text != "format = 1\nconcurrent_requests = 3\n" || permissions != 0o600 || err != nil {
		t.Errorf("got %q, %v, %v", text, permissions, err)
	}
}

func TestAChangeThatWouldNotReadBackIsRefusedAndLosesNothing(t *testing.T) {
	cases := map[string]func(*settings.Settings){
		"a cap must be":     func(s *settings.Settings) { s.MatchCap = -1 },
		"left as it was":    func(s *settings.Settings) { s.Contact = "not UTF-8: \xff" },
		"limit of 1 MiB":    func(s *settings.Settings) { s.Contact = strings.Repeat("x", 1<<20) },
		"settings format 2": func(s *settings.Settings) { s.Format = 2 },
	}
	for want, change := range cases {
		home := homeWith(t, annotated)
		err := settings.Change(home, change)
		if err == nil || !strings.Contains(err.Error(), want) || textOf(home) != annotated {
			t.Errorf("%s: got %v and %.200q", want, err, textOf(home))
		}
	}
}

func TestSettingAPriceLeavesOneUndatedPriceOfItsModel(t *testing.T) {
	s := testenv.Must(load(t, sample))
	dated := s.Prices[0]
	s.Prices = append(s.Prices, priceOf(dated.Model, 1, 1), priceOf("other", 2, 2), priceOf(dated.Model, 3, 3))
	s.SetPrice(priceOf(dated.Model, 4, 4))
	if len(s.Prices) != 3 || s.Prices[0].From == nil || s.Prices[1].Model != "other" || *s.Prices[2].Input != 4 {
		t.Errorf("got %+v", s.Prices)
	}
}

func TestAPriceWithNoProviderAlsoChangesThatOfEachProvider(t *testing.T) {
	s := settings.Defaults()
	s.SetPrice(priceOf("ollama:alpha", 1, 1))
	s.SetPrice(priceOf("openai:alpha", 2, 2))
	if len(s.Prices) != 2 || *s.Prices[0].Input != 1 {
		t.Errorf("got %+v", s.Prices)
	}
	s.SetPrice(priceOf("alpha", 3, 3))
	if len(s.Prices) != 3 || *s.Prices[0].Input != 3 || *s.Prices[1].Input != 3 || s.Prices[2].Model != "alpha" {
		t.Errorf("got %+v", s.Prices)
	}
}
