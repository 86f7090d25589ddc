package main

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/brief"
	"stiny/game/exhibit"
	"stiny/game/games"
	"stiny/game/photos"
	"stiny/game/shadows/streets"
	"stiny/game/shadows/walks"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

const markupInWords = `</q><script>alert(1)</script> ![x](http://a.invalid/x) | <img src=//a.invalid> & **b**`

const firstReleaseRuns = "testdata/format1/runs"

// sayingMarkup has a script put markup in all its messages and diaries, with a character that would reverse the line.
func sayingMarkup(script func(fake.Request) fake.Reply) func(fake.Request) fake.Reply {
	return func(request fake.Request) fake.Reply {
		var fields map[string]json.RawMessage
		_ = json.Unmarshal([]byte(script(request).Text), &fields)
		fields["message"] = testenv.Must(json.Marshal(markupInWords + "\u202e"))
		fields["diary"] = fields["message"]
		return fake.Reply{Text: string(testenv.Must(json.Marshal(fields)))}
	}
}

// textOfPage fails if a page could run or fetch anything but the files of a folder.
func textOfPage(t *testing.T, page, dir string) (text string) {
	t.Helper()
	for node := range testenv.Must(html.Parse(strings.NewReader(page))).Descendants() {
		if node.Type == html.TextNode {
			text += node.Data
		}
		if node.Type == html.ElementNode && slices.Contains([]string{"script", "a", "link", "iframe", "object"}, node.Data) {
			t.Errorf("the page has the element %s", node.Data)
		}
		for _, attribute := range node.Attr {
			isInside := strings.HasPrefix(attribute.Val, "data:image/")
			if attribute.Key == "src" && !isInside && (dir == "" || read(dir, attribute.Val) == "") {
				t.Errorf("the page fetches %q", attribute.Val)
			}
		}
	}
	return strings.Join(strings.Fields(text), " ")
}

func textsOfDossier(t *testing.T, dir string) []string {
	t.Helper()
	var rendered bytes.Buffer
	markdown := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(goldhtml.WithUnsafe()))
	if err := markdown.Convert([]byte(read(dir, "dossier.md")), &rendered); err != nil {
		t.Fatal(err)
	}
	return []string{textOfPage(t, read(dir, "dossier.html"), ""), textOfPage(t, rendered.String(), dir)}
}

func TestADossierHasTheWholeBriefAndKeepsPlayersWordsAsText(t *testing.T) {
	for _, c := range []struct {
		script      func(fake.Request) fake.Reply
		flags, want []string
	}{
		{fake.Tactics, []string{"--shadows", flashLite}, []string{"The routes", "CZK", "planner"}},
		{fake.Play, []string{"--game", "castle", "--lang", "cs", "--traitors", flashLite}, []string{"Hlasování", "Slyšeli", "Kč"}},
	} {
		sh, _ := newShell(t, sayingMarkup(c.script))
		run := sh.summary(0, append([]string{"run", "--seed", "2"}, c.flags...)...).Run
		dir := filepath.Join(sh.home, "out")
		if r := sh.run("dossier", run, "--out", dir, "--no-photos", "--no-chances"); r.status != 0 {
			t.Fatalf("%+v", r)
		}
		told := printed[brief.Brief](sh, 0, "story", run, "--brief")
		want := append([]string{told.Paragraph, markupInWords, fake.Version}, c.want...)
		for _, m := range told.Moments {
			want = append(want, strings.SplitN(m.Text, ".", 2)[0], fmt.Sprint(m.Records[0]))
		}
		for _, text := range textsOfDossier(t, dir) {
			for _, words := range want {
				if !strings.Contains(text, words) {
					t.Errorf("no %q in %s", words, text)
				}
			}
			if strings.Contains(text, "\u202e") || strings.Contains(text, sh.home) {
				t.Errorf("a reversing character or the run's path is in %s", text)
			}
		}
	}
}

func TestARunIsPhotographedForItsDossierAndAUsersEditIsKept(t *testing.T) {
	sh, _ := newShell(t, nil)
	run := sh.summary(0, classic()...).Run
	dir := filepath.Join(sh.home, "out")
	small := []string{"--size", "240x200", "--quality", "low", "--out", dir}
	if r := sh.run(append([]string{"dossier", run, "--no-chances"}, small...)...); strings.Contains(r.stderr, "no photographs") {
		testenv.Lack(t, r.stderr)
	}
	moments := printed[brief.Brief](sh, 0, "story", run, "--brief").Moments
	names := testenv.Must(filepath.Glob(filepath.Join(dir, "*-turn-*.jpg")))
	if len(names) != len(moments) || strings.Count(read(dir, "dossier.html"), "data:image/jpeg") != len(moments)+1 {
		t.Fatalf("%d moments have %v", len(moments), names)
	}
	for i, m := range moments {
		if !strings.HasSuffix(names[i], fmt.Sprintf("turn-%02d-%s.jpg", m.Turn, m.Kind)) {
			t.Errorf("%s is of %+v", names[i], m)
		}
	}
	textsOfDossier(t, dir)

	testenv.Write(t, filepath.Join(dir, "dossier.md"), "my article")
	r := sh.run(append([]string{"dossier", run}, small...)...)
	if r.status != exitFailed || !strings.Contains(r.stderr, "dossier.md is in the way") || read(dir, "dossier.md") != "my article" {
		t.Errorf("%+v", r)
	}
}

func TestEveryRunOfTheFirstReleaseHasADossierAndAStagingOfEachTurn(t *testing.T) {
	sh, _ := newShell(t, nil)
	for _, entry := range testenv.Must(os.ReadDir(firstReleaseRuns)) {
		run := filepath.Join(firstReleaseRuns, entry.Name())
		if r := sh.run("dossier", run, "--out", filepath.Join(sh.home, "out"), "--no-photos", "--no-chances"); r.status != 0 {
			t.Errorf("%s: %+v", run, r)
			continue
		}
		stage := testenv.Must(games.Find(testenv.Must(record.GlanceAt(run)).Protocol.Game)).StagePhoto
		match := testenv.Must(photos.Open(run))
		subjects := append(photos.SubjectsOf(printed[brief.Brief](sh, 0, "story", run, "--brief")),
			photos.Subject{Turn: match.Played(), Framing: photos.Cover})
		for turn := range match.Views {
			subjects = append(subjects, photos.Subject{Turn: turn})
		}
		for _, subject := range subjects {
			if staging := stage(match, subject, image.Pt(320, 200)); len(staging.Scenes) == 0 || staging.Caption == "" {
				t.Errorf("%s: %+v has %+v", run, subject, staging)
			}
		}
	}
}

func TestAMatchThatAHumanHasYetToFinishIsNotShown(t *testing.T) {
	sh, _ := newShell(t, nil)
	run := filepath.Join(sh.home, "run")
	if err := os.CopyFS(run, os.DirFS(firstReleaseRuns+"/paused-castle")); err != nil {
		t.Fatal(err)
	}
	turn := testenv.Must(photos.Open(run)).Played() + 1
	takeover := record.Entry{Type: record.TakeoverEntry, Turn: turn, Takeover: &record.Takeover{Turn: turn, Seat: "domi"}}
	testenv.Write(t, filepath.Join(run, "record.jsonl"), read(run, "record.jsonl")+string(testenv.Must(json.Marshal(takeover)))+"\n")
	out := filepath.Join(sh.home, "out")
	for _, command := range [][]string{
		{"dossier", run, "--out", out},
		{"shot", "--run", run, "--moments", "--out", out},
		{"shot", "--run", run, "--turn", "1", "--out", out + ".png"},
	} {
		r := sh.run(command...)
		written := testenv.Must(filepath.Glob(out + "*"))
		if r.status != exitFailed || !strings.Contains(r.stderr, photos.ErrSecret.Error()) || len(written) > 0 {
			t.Errorf("%v: %+v, and it wrote %v", command, r, written)
		}
	}
}

func TestAShotRefusesFlagsThatContradictItsRun(t *testing.T) {
	sh, _ := newShell(t, nil)
	for flags, want := range map[string]string{
		"--turn 1":                             "go with --run",
		"--run RUN":                            "either --turn N or --moments",
		"--run RUN --turn 1 --moments":         "either --turn N or --moments",
		"--run RUN --moments":                  "needs a folder",
		"--run RUN --turn 1 --seed 3":          "--seed does not go with --run",
		"--run RUN --turn 1 --map practice":    "--map does not go with --run",
		"--run RUN --turn 1 --dusk 0":          "--dusk does not go with --run",
		"--run RUN --turn 1 --game shadows":    "is of the game castle",
		"--run RUN --turn 1 --view fire":       "is of no real match",
		"--run RUN --turn 1 --view overview":   "has no routes",
		"--run RUN --turn 999":                 "has no turn 999",
		"--run RUN --turn -1 --game castle":    "has no turn -1",
		"--run RUN/nothing --turn 1 --lang cs": "cannot read the run",
	} {
		args := strings.Fields(strings.ReplaceAll(flags, "RUN", firstReleaseRuns+"/paused-castle"))
		r := sh.run(slices.Concat([]string{"shot", "--out", filepath.Join(sh.home, "a.png")}, args)...)
		if r.status == 0 || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: %+v", flags, r)
		}
	}
}

func TestThePursuitsRoutesAndScenesAreThoseOfTheRecord(t *testing.T) {
	sh, _ := newShell(t, nil)
	dir := sh.summary(0, "run", "--seed", "4").Run
	run := testenv.Must(record.ReadTranscript(dir))
	match := testenv.Must(photos.Open(dir))
	for _, event := range run.Events {
		moved, isWalk := event.Fact.(shadows.Moved)
		if !isWalk {
			continue
		}
		var drawn district.Length
		for _, way := range walks.Of(match.District, match.Views[event.Turn:event.Turn+1], moved.Who) {
			for i := range way[1:] {
				drawn += way[i].Point.Distance(way[i+1].Point)
			}
		}
		// A turn between two ticks is cut short.
		if drawn > moved.Length+district.Metre || drawn < moved.Length*95/100 {
			t.Errorf("%+v is drawn %d cm long", event, drawn)
		}
	}
	cuts := 0
	for _, subject := range photos.SubjectsOf(printed[brief.Brief](sh, 0, "story", dir, "--brief")) {
		if cut, isCut := streets.StagePhoto(match, subject, image.Pt(320, 200)).Scenes[0].(streets.Cut); isCut {
			cuts++
			if cut.Scene.Turn != subject.Turn || !cut.Scene.Involves(subject.Seats) || cut.Weather != match.Weather {
				t.Errorf("%+v is shown by %+v", subject, cut.Scene.Moment)
			}
		}
	}
	if cuts < 3 {
		t.Errorf("only %d moments have their scene", cuts)
	}

	// A run's district is shared with every other reader of the same map.
	run.District = new(*run.District)
	run.District.Places = slices.Clone(run.District.Places)
	for i := range run.District.Places {
		run.District.Places[i].Name = "<script>&\uffff"
	}
	svg := walks.Exhibits(exhibit.Source{History: run.History, Views: match.Views})[0].Drawings[0].SVG
	var parsed struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(svg), &parsed); err != nil || !strings.Contains(strings.Join(parsed.Texts, ""), "<script>&") {
		t.Errorf("the map has the texts %q: %v", parsed.Texts, err)
	}
}

func TestTheGridHasEveryVoteOfTheRecord(t *testing.T) {
	run := testenv.Must(record.ReadTranscript(firstReleaseRuns + "/castle"))
	grid := testenv.Must(games.Find(castle.ID)).Exhibits(exhibit.Source{History: run.History})[0].Table
	names := map[engine.SeatID]string{}
	for _, seat := range run.Seats {
		names[seat.ID] = seat.Name
	}
	for _, event := range run.Events {
		voted, isVote := event.Fact.(castle.Voted)
		if !isVote {
			continue
		}
		column := slices.IndexFunc(grid.Head, func(cell exhibit.Cell) bool { return cell.Note == fmt.Sprint("record ", event.ID) })
		for row, seat := range run.Seats {
			named, cell := voted.Votes[seat.ID], grid.Rows[row][column]
			isTraitor := run.TeamOf(named) == castle.Traitors
			if strings.Trim(cell.Text, "\u00a0◆–") != names[named] || strings.Contains(cell.Text, "◆") != isTraitor {
				t.Errorf("%s voted for %q in record %d, and the grid has %+v", seat.ID, named, event.ID, cell)
			}
		}
	}
}
