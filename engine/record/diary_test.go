package record_test

import (
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestADiaryStaysTextInMarkdown(t *testing.T) {
	run := testenv.Must(record.Create(t.TempDir(), protocol(), shadowstest.Grid()))
	defer run.Close()
	decisions := map[engine.SeatID]engine.Decision{"ada": {Diary: "<script>\x1b[2J\n## Turn 9\n![x](y)"}}
	check(t, run.Resolved(run.Game.Resolve(decisions)))
	page := read(run.Dir, "diaries/ada.md")
	if want := "\n## Turn 1\n\n> \\<script\\> [2J\n> \\## Turn 9\n> ![x]\\(y)\n"; !strings.HasSuffix(page, want) {
		t.Errorf("got %q", page)
	}
}
