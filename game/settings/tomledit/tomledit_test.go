package tomledit_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"stiny/game/settings/tomledit"
	"stiny/tools/testenv"
)

type config struct {
	Name    string  `toml:"name"`
	Window  window  `toml:"window"`
	Prices  []entry `toml:"price,omitempty"`
	Servers []entry `toml:"server"`
}

type window struct {
	Volume int `toml:"volume"`
	Scale  int `toml:"scale"`
	Sound  struct {
		Muted bool `toml:"muted"`
	} `toml:"sound"`
}

type entry struct {
	Model   string            `toml:"model"`
	Input   int               `toml:"input,omitempty"`
	From    *toml.LocalDate   `toml:"from,omitempty"`
	Tags    []string          `toml:"tags,omitempty"`
	Headers map[string]string `toml:"headers,omitempty"`
}

func decode(text string) (config, error) {
	var c config
	err := toml.Unmarshal([]byte(text), &c)
	return c, err
}

func encode(c config) string {
	text := testenv.Must(toml.Marshal(c))
	return string(text)
}

// edit fails the test unless the edited text means what was wanted.
func edit(t *testing.T, text string, change func(*config)) string {
	t.Helper()
	before := testenv.Must(decode(text))
	wanted := testenv.Must(decode(text))
	change(&wanted)
	edited, err := tomledit.Edit(text, before, wanted)
	if err != nil {
		t.Fatalf("%v\n%s\nwanted %+v", err, text, wanted)
	}
	got, err := decode(edited)
	if err != nil || encode(got) != encode(wanted) {
		t.Fatalf("%v\n%s\nbecame\n%s\nwanted %+v", err, text, edited, wanted)
	}
	return edited
}

func TestAnEditFollowsTheFormOfTheText(t *testing.T) {
	setName := func(c *config) { c.Name = "x" }
	setVolume := func(c *config) { c.Window.Volume = 7 }
	addLast := func(c *config) { c.Prices = append(c.Prices, entry{Model: "z"}) }
	addFirst := func(c *config) { c.Prices = slices.Insert(c.Prices, 0, entry{Model: "z"}) }
	removeFirst := func(c *config) { c.Prices = c.Prices[1:] }
	removeInput := func(c *config) { c.Prices[0].Input = 0 }
	cases := []struct {
		text   string
		change func(*config)
		want   string
	}{
		{text: "", change: setName, want: "name = 'x'\n"},
		{text: "'NAME' = \"\"\"\n# a\n\"\"\" # b\n", change: setName, want: "'NAME' = 'x' # b\n"},
		{text: "# top\n\n# mine\n[window]\n", change: setName, want: "# top\n\nname = 'x'\n\n# mine\n[window]\n"},
		{text: "[ Window ] # mine\n\n[[price]]\n", change: setVolume, want: "[ Window ] # mine\nvolume = 7\n\n[[price]]\n"},
		{text: "Window.scale = 1\nname = ''\n", change: setVolume, want: "Window.scale = 1\nWindow.volume = 7\nname = ''\n"},
		{text: "window = { scale = 1 } # mine\n", change: setVolume, want: "window = { scale = 1, volume = 7 } # mine\n"},
		{text: "window = {volume=1,scale=1}\n", change: setVolume, want: "window = {volume=7,scale=1}\n"},
		{text: "[window.sound]\n", change: setVolume, want: "[window]\nvolume = 7\n\n[window.sound]\n"},
		{
			text:   "[[price]]\n# input = 1\n\n# mine\n[window]\n",
			change: addLast,
			want:   "[[price]]\n# input = 1\n\n[[price]]\nmodel = 'z'\n\n# mine\n[window]\n",
		},
		{text: "# mine\n[[price]]\n", change: addFirst, want: "[[price]]\nmodel = 'z'\n\n# mine\n[[price]]\n"},
		{text: "price = []\n", change: addLast, want: "price = [{ model = 'z' }]\n"},
		{text: "price = [\n  {} # a\n]\n", change: addLast, want: "price = [\n  {}, # a\n  { model = 'z' }\n]\n"},
		{text: "price = [\n  {model='a'}, # a\n  {},\n]\n", change: removeFirst, want: "price = [\n  # a\n  {},\n]\n"},
		{text: "price = [{model='a', input=1}]\n", change: removeInput, want: "price = [{model='a' }]\n"},
		{text: "[[price]]\nmodel = 'a'\ninput = 1 # why\n", change: removeInput, want: "[[price]]\nmodel = 'a'\n# why\n"},
		{text: "name = ''\n\n[[price]]\n[price.headers]\na = 'b'\n\n[window]\n", change: removeFirst, want: "name = ''\n\n[window]\n"},
	}
	for _, c := range cases {
		got := edit(t, c.text, c.change)
		if got != c.want {
			t.Errorf("%q\ngot  %q\nwant %q", c.text, got, c.want)
		}
	}
}

// layouts has every form of table and list. Each comment is numbered, and no other text looks like one.
var layouts = []string{
	"",
	"# note1\n",
	`# note1
NAME = """
#[window]""" # note2
[[price]] # note3
	model = "a" # note4
	tags = ["x", "]"]
	[price.headers] # note5
	"a b" = "c"

# note6
[window.sound]
muted = true
[[server]]
model = 'a'
headers.a = "b" # note7
[[price]]
model = "b"
from = 2027-03-01
# note8
`,
	`window . sound.muted = true # note1
price = [ # note2
  { model = "a", headers.a = "b", input = 1, headers.c = "d" }, # note3
  # note4
  { model = "b", headers = {}, } # note5
  , { model = "c" }
] # note6
window.volume = 3
server = [{model="a"},{model="b",tags=[]},]`,
	"Window = { sound.muted = false, scale = 2 } # note1\nprice = []\n[[server]]\n",
}

func changeAtRandom(dice *rand.Rand, c *config) {
	words := []string{"a", "b", "c", "a b", "it's \"#1\"\n[x]", "Žižkov"}
	word := func() string { return words[dice.IntN(len(words))] }
	entries := &c.Prices
	if dice.IntN(2) == 0 {
		entries = &c.Servers
	}
	index := dice.IntN(len(*entries) + 1)
	if index == len(*entries) || dice.IntN(5) == 0 {
		*entries = slices.Insert(*entries, index, entry{Model: word()})
	}
	chosen := &(*entries)[index]
	changes := []func(){
		func() { c.Name = word() },
		func() { c.Window.Volume = dice.IntN(3) },
		func() { c.Window.Sound.Muted = !c.Window.Sound.Muted },
		func() { *entries = slices.Delete(*entries, index, index+1) },
		func() { *entries = nil },
		func() { slices.Reverse(*entries) },
		func() { chosen.Model = word() },
		func() { chosen.Input = dice.IntN(3) },
		func() { chosen.From = &toml.LocalDate{Year: 2027, Month: 1, Day: 1 + dice.IntN(28)} },
		func() { chosen.Tags = words[:dice.IntN(3)] },
		func() { chosen.Headers = map[string]string{word(): word()} },
		func() { *chosen = entry{Model: chosen.Model} },
	}
	change := changes[dice.IntN(len(changes))]
	change()
}

func TestRandomEditsMeanWhatWasWantedAndKeepEveryComment(t *testing.T) {
	notes := regexp.MustCompile(`# note\d`)
	for seed := range uint64(500) {
		dice := rand.New(rand.NewPCG(seed, 0))
		text := layouts[dice.IntN(len(layouts))]
		fromWindows := strings.Contains(text, "\n") && dice.IntN(2) == 0
		if fromWindows {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		for range 4 {
			edited := edit(t, text, func(c *config) {
				for range 1 + dice.IntN(3) {
					changeAtRandom(dice, c)
				}
			})
			if !slices.Equal(notes.FindAllString(edited, -1), notes.FindAllString(text, -1)) {
				t.Fatalf("seed %d lost a comment:\n%s\nbecame\n%s", seed, text, edited)
			}
			if fromWindows && strings.Count(edited, "\n") != strings.Count(edited, "\r\n") {
				t.Fatalf("seed %d mixed its line ends: %q", seed, edited)
			}
			if edit(t, edited, func(*config) {}) != edited {
				t.Fatalf("seed %d: no change altered %q", seed, edited)
			}
			text = edited
		}
	}
}
