package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"stiny/assets/content"
	"stiny/game/seen"
	"stiny/game/session"
	"stiny/tools/testenv"
)

func withMarkAndCRLF(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }

// inUTF16 is how PowerShell's > and Notepad's "Unicode" save a text.
func inUTF16(text string) string {
	return testenv.Must(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(withMarkAndCRLF(text)))
}

func TestFilesThatPeopleEditMeanTheSameHoweverWindowsSavesThem(t *testing.T) {
	files := map[string]string{
		"settings.toml": "# Moje\ncurrency = \"€\"\ncurrency_per_usd = 0.9\n",
		"guests.toml":   "[guests.klara]\nname = \"Růžena\"\n",
		"arena.toml":    "rules_file = 'rules.toml'\n[[player]]\nplay = 'bot:greedy'\n[[player]]\nplay = 'ollama:small?prompt=bold.txt'\n",
		"rules.toml":    "turns = 3\n",
		"bold.txt":      "{instructions}\nBuď smělá.\n",
		"seen.json":     "{\"format\": 1,\n\"seen\": [\"hint.a\"]}\n",
		"record.json": `{"format": 1, "matches": [{"started": "2027-01-02T10:00:00Z", "game": "shadows", "team": "shadows",` + "\n" +
			`"won": true, "case": "rooftops", "stars": 2}]}`,
	}
	meaningOf := func(save func(string) string) string {
		sh, _ := newShell(t, nil)
		for name, text := range files {
			writeInHome(sh, name, save(text))
		}
		if !seen.Read(content.Home(sh.home))["hint.a"] {
			t.Error("a hint is forgotten")
		}
		meaning := sh.succeed("ledger", "--campaign-cap", "7").stdout + sh.succeed("guests", "list").stdout + sh.succeed("cases").stdout +
			sh.succeed("arena", filepath.Join(sh.home, "arena.toml"), "--estimate", "--json").stdout
		if !strings.Contains(read(sh.home, "settings.toml"), "# Moje") {
			t.Errorf("the settings are now %q", read(sh.home, "settings.toml"))
		}
		return strings.ReplaceAll(meaning, sh.home, "")
	}
	want := meaningOf(func(text string) string { return text })
	for _, part := range []string{"6.30 €", "Růžena", "2/3"} {
		if !strings.Contains(want, part) {
			t.Errorf("%q is not in %s", part, want)
		}
	}
	for _, save := range []func(string) string{withMarkAndCRLF, inUTF16} {
		if got := meaningOf(save); got != want {
			t.Errorf("saved as %q they mean\n%s\nwant\n%s", save("a\n"), got, want)
		}
	}
}

func TestATypingSlipInTOMLIsNamed(t *testing.T) {
	sh, _ := newShell(t, nil)
	for line, want := range map[string]string{
		"match_cap_usd = 1,5":                   "decimal point",
		"match_cap_usd = $2":                    "decimal point",
		"campaign_cap_usd = 1 000":              "decimal point",
		"currency = Kč":                         "text is in quotes",
		"live_research = True":                  "lower case",
		`research_contact = "C:\Users\me.html"`: "single quotes",
		"currency = \"K\xe8\"":                  "saved as UTF-8",
	} {
		writeInHome(sh, "settings.toml", line+"\n")
		expectRefusal(sh, want, "ledger")
	}
}

func TestWhatAFileManagerLeavesInAHomeIsPassedOver(t *testing.T) {
	sh := storedHome(t)
	view := func() string {
		return sh.succeed("map", "list").stdout + sh.succeed("verify", filepath.Join(sh.home, "runs", "classic")).stdout
	}
	want := view()
	testenv.Must(0, filepath.WalkDir(sh.home, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == sh.home {
			return err
		}
		for _, name := range []string{"._" + entry.Name(), ".DS_Store", "desktop.ini"} {
			testenv.Must(0, os.WriteFile(filepath.Join(filepath.Dir(path), name), []byte("\x00\x05\x16\x07"), 0o644))
		}
		return nil
	}))
	library := session.OpenLibrary(content.Home(sh.home))
	if got := view(); got != want || len(library.Runs) != 7 || library.Unreadable != 0 {
		t.Errorf("the library has %d runs and %d that it cannot read, and the commands say\n%s", len(library.Runs), library.Unreadable, got)
	}
}

func TestAnArchiveIsToBeUnpackedFirst(t *testing.T) {
	sh, _ := newShell(t, nil)
	archive := writeInHome(sh, "Download.ZIP", "PK")
	for _, args := range [][]string{{"story"}, {"verify"}, {"map", "import"}, {"content", "import"}, {"content", "import", "--as", "ada"}} {
		expectRefusal(sh, "unpack it", append(args, archive)...)
	}
}
