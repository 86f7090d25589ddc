package main

import (
	"fmt"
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

// richText is how TextEdit saves "{instructions} Be bold." unless it is told otherwise.
const richText = `{\rtf1\ansi\ansicpg1250 \f0\fs24 \{instructions\} Be bold.}`

func TestAPromptThatIsNotPlainTextIsRefusedBeforeAnyCall(t *testing.T) {
	sh, server := newShell(t, nil)
	for text, want := range map[string]string{
		richText:                            "save it as plain text",
		"{instructions} Bu\xef sm\xecl\xe1": "save it as UTF-8",
		"PK\x03\x04\x14\x00":                "is not text",
		strings.Repeat("Be bold. ", 70_000): "at most 64 KiB",
	} {
		expectRefusal(sh, want, "run", "--seat", "ada="+flashLite+"?prompt="+writeInHome(sh, "bold.txt", text))
	}
	if len(server.Requests()) > 0 {
		t.Errorf("a model was asked: %s", server.Traffic())
	}
}

func TestAVoiceThatLacksOneOfItsFilesIsNamed(t *testing.T) {
	const model, config = "cs_CZ-jirka-medium.onnx", "cs_CZ-jirka-medium.onnx.json"
	t.Setenv("PATH", "")
	t.Setenv("STINY_PIPER", "")
	for want, names := range map[string][]string{
		config + " is missing": {model, "cs_" + config},
		model + " is missing":  {"cs_CZ-jirka-medium (1).onnx", config},
		"":                     {model, config},
	} {
		sh, _ := newShell(t, nil)
		for _, name := range names {
			writeInHome(sh, filepath.Join("voices", name), "")
		}
		if got := sh.succeed("voices").stdout; !strings.Contains(got, want) || strings.Contains(got, "is missing") != (want != "") {
			t.Errorf("with %v: %s", names, got)
		}
	}
}

// What matters is at the end of each file.
func TestFilesOfManyTimesTheUsualSizeAreReadToTheEnd(t *testing.T) {
	sh, _ := newShell(t, nil)
	repeated := func(count int, layout string) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, layout, i+1)
		}
		return text.String()
	}
	const (
		match = `{"started": "2027-01-02T10:00:00Z", "deal": "%d", "game": "shadows", "team": "shadows", "won": true, ` +
			`"case": "rooftops", "stars": `
		provider = "[[provider]]\nname = 'own%d'\nkind = 'openai'\nurl = 'http://127.0.0.1:1/v1'\n"
		price    = "[[price]]\nmodel = 'own50:m%[1]d'\ninput = %[1]d\noutput = 1\n"
	)
	writeInHome(sh, "record.json", `{"format": 1, "matches": [`+repeated(3000, match+"1},")+fmt.Sprintf(match, 0)+"2}]}")
	writeInHome(sh, "guests.toml", repeated(5000, "# note %d\n")+"[guests.klara]\nname = 'Růžena'\n")
	writeInHome(sh, "settings.toml", repeated(50, provider)+repeated(300, price)+"[keys]\nsprint = 'Numpad3'\n")
	sh.succeed("ledger", "--match-cap", "3")
	got := sh.succeed("cases").stdout + sh.succeed("guests").stdout + sh.succeed("price", "m300").stdout + read(sh.home, "settings.toml")
	for _, want := range []string{"2/3", "Růžena", "own50:m300  300 ", "Numpad3"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %.3000s", want, got)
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
		"```toml":                               "backticks",
		richText:                                "plain text",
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
