package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSettingAPriceWarnsOnlyOfADatedOneThatOutranksIt(t *testing.T) {
	sh, _ := newShell(t, nil)
	const dated = `price = [
	{ model = "openai:one", from = 2020-01-01, input = 9, output = 9 },
	{ model = "any", from = 2020-01-01, input = 9, output = 9 },
]`
	if err := os.WriteFile(filepath.Join(sh.home, "settings.toml"), []byte(dated), 0o644); err != nil {
		t.Fatal(err)
	}
	rivals := map[string]string{"gemini:one": "", "openai:ONE": "openai:one", "one": "openai:one", "gemini:any": "any"}
	for model, outrankedBy := range rivals {
		warning := sh.succeed("price", model, "--input", "1", "--output", "1").stderr
		isRight := outrankedBy == "" && warning == "" || strings.Contains(warning, "for "+outrankedBy+" holds from 2020-01-01")
		if !isRight {
			t.Errorf("%s: the warning is %q", model, warning)
		}
	}
}
