package guests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/tools/testenv"
)

func saved(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "guests.toml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAFileChangesOnlyWhatItNamesHoweverItWasSaved(t *testing.T) {
	want := castle.Classic()
	copy(want.Guests[:], castle.Guests)
	want.Guests[4] = castle.Guest{ID: "lukas", Name: "Růžena Malá", Woman: true, Trade: "tram driver", Temperament: castle.Trusting}
	want.Guests[3] = castle.Guest{ID: "domi", Name: "Domi", Trade: "actor", Temperament: castle.Charming}
	want.Guests[2].Trade = "notary"
	const plain = `format = 1
[guests.lukas]
name = "Růžena Malá"
woman = true
trade = "tram driver"
temperament = "trusting"
[guests.domi]
woman = false
[guests.petr]
trade = "notary"
`
	for form, changes := range map[string][]string{
		"plain":               nil,
		"Windows":             {"format", "\ufeffformat", "\n", "\r\n"},
		"no format":           {"format = 1", ""},
		"capitals":            {"guests.lukas", "Guests.LUKAS", "guests.", "Guests.", "name", "NAME", "trusting", "Trusting"},
		"decomposed accents":  {"ů", "u\u030a", "ž", "z\u030c"},
		"strange spaces":      {`"Růžena Malá"`, "\" Růžena\u00a0 Malá \""},
		"a name as a seat":    {"lukas", `"Lukáš"`},
		"a Czech adjective":   {"trusting", "důvěřivá"},
		"a Czech noun":        {"trusting", "Duverivost"},
		"a trade in Czech":    {"notary", "notář"},
		"a trade as it shows": {"notary", "Notary"},
	} {
		got, err := Invite(castle.Classic(), saved(t, strings.NewReplacer(changes...).Replace(plain)))
		if err != nil || got != want {
			t.Errorf("%s: got %+v, %v", form, got, err)
		}
	}
}

func TestABadFileIsRefusedWithItsCauseAndLeavesTheUsualGuests(t *testing.T) {
	renamed := testenv.Must(Invite(castle.Standard(), saved(t, "guests.may.name = 'Eva'")))
	for text, cause := range map[string]string{
		"format\u00a0= 1":                                     "no-break space",
		"format = 2\nhosts = 1":                               "update stiny",
		"[guests.marek]\nnam = 'Jan'":                         `unknown key "guests.marek.nam"`,
		"[guests.jan]\ntrade = 'cook'":                        "[guests.jan] is no seat",
		"[guests.lukas]\n[guests.'Lukáš']":                    "the same seat",
		"[guests.marek]\nname = „Jan“":                        "not curly",
		"[guests.marek]\nname = 'Ji\xf8\xed'":                 "UTF-8",
		"\xff\xfe[\x00g\x00":                                  "UTF-8",
		"[guests.marek]\nwoman = 'ano'":                       "true and false",
		"[guests.marek]\nname = ''":                           "the name of marek",
		"[guests.marek]\nname = '<b>Jan</b>'":                 "the name of marek",
		"[guests.marek]\nname = '../Jan'":                     "the name of marek",
		"[guests.marek]\ntrade = 'cook: {{.You}}'":            "the trade of marek",
		"[guests.marek]\nname = 'Klára'":                      "also means klara",
		"[guests.marek]\ntemperament = 'grumpy'":              "careful blunt trusting charming hasty",
		"guests.may.name = '" + strings.Repeat("a", 21) + "'": "1 to 20 letters",
	} {
		got, err := Invite(renamed, saved(t, text))
		namesBoth := err != nil && strings.Contains(err.Error(), cause) && strings.Contains(err.Error(), "guests.toml")
		if !namesBoth || got != castle.Standard() {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestTheStarterChangesNothingAndReplacesNothing(t *testing.T) {
	defer locale.Use(engine.English)
	for _, language := range locale.Languages {
		locale.Use(language)
		home := content.Home(t.TempDir())
		if path := PathInWindow(home, ""); path != None {
			t.Errorf("an empty home has the file %s", path)
		}
		if err := WriteStarter(HomePath(home)); err != nil {
			t.Fatal(err)
		}
		path := PathInWindow(home, "")
		if got, err := Invite(castle.Standard(), path); err != nil || got != castle.Standard() || path != HomePath(home) {
			t.Errorf("%s gives %+v, %v", path, got, err)
		}
		if err := WriteStarter(path); err == nil {
			t.Error("a file was replaced")
		}
	}
}

func TestAGameWithNoGuestsRefusesOnlyAFileThatWasNamedForIt(t *testing.T) {
	path := saved(t, "damaged")
	if _, err := Invite(shadows.Classic(), path); err != nil {
		t.Error(err)
	}
	if _, err := Require(shadows.Classic(), path); err == nil || !strings.Contains(err.Error(), "choose the game castle") {
		t.Errorf("got %v", err)
	}
}

func TestATradeFitsTheSexOrStaysAsItWasWritten(t *testing.T) {
	locale.Use(engine.Czech)
	defer locale.Use(engine.English)
	got := []string{locale.Trade("blacksmith", false), locale.Trade("blacksmith", true), locale.Trade("actor", false)}
	got = append(got, locale.Trade("DJ", true))
	if strings.Join(got, " ") != "Kovář Kovářka Herec DJ" {
		t.Errorf("got %v", got)
	}
}

func TestANameThatIsAWordOfTheGameIsRefusedOnlyInAFile(t *testing.T) {
	locale.Use(engine.Czech)
	defer locale.Use(engine.English)
	names := []string{"Day", "From", "You", "None", "End Game", "garden.", "Zahrada", "Nadvori", "Sever", "Východ", "Den", "Já"}
	for _, room := range castle.Rooms {
		names = append(names, strings.ToUpper(string(room)))
	}
	for _, wing := range castle.Wings {
		names = append(names, string(wing))
	}
	for _, name := range names {
		_, err := Invite(castle.Standard(), saved(t, "guests.marek.name = '"+name+"'"))
		if err == nil || !strings.Contains(err.Error(), "a word of the game") || !strings.Contains(locale.Explain(err), "vlastní význam") {
			t.Errorf("%s: got %v", name, err)
		}
		personas := castle.Standard().Personas()
		personas[1].Name = name
		if err := castle.Standard().WithPersonas(personas).Check(); err != nil {
			t.Errorf("a stored run with %s would not open: %v", name, err)
		}
	}
	for _, name := range []string{"Mrs Day", "Andy", "Weston", "Denisa"} {
		if _, err := Invite(castle.Standard(), saved(t, "guests.marek.name = '"+name+"'")); err != nil {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestASeatIsFoundHoweverItsNameIsTyped(t *testing.T) {
	seats := []engine.Seat{{ID: "ada", Name: "Ada"}, {ID: "marek", Name: "Růžena Malá"}}
	for _, name := range []string{"MAREK", " růžena  malá", "Ru\u030az\u030cena Mala\u0301"} {
		if seat, err := SeatCalled(name, seats); seat != "marek" || err != nil {
			t.Errorf("%q: got %s, %v", name, seat, err)
		}
	}
}
