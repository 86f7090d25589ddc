package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/game/brief"
	castleaccount "stiny/game/castle/account"
	"stiny/game/moment"
	shadowsaccount "stiny/game/shadows/account"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// storedEvent is a line of events.jsonl, read with none of the project's code.
type storedEvent struct {
	ID, Turn int
	Kind     string
	Fact     struct{ Speaker, Author, Who, Text string }
}

func storedEvents(t *testing.T, run string) map[int]storedEvent {
	events := map[int]storedEvent{}
	for line := range strings.Lines(read(run, "events.jsonl")) {
		var event storedEvent
		if err := json.Unmarshal([]byte(line), &event); err != nil {
			t.Fatal(err)
		}
		events[event.ID] = event
	}
	return events
}

// momentOfKind also checks every quote and record of the brief against the events.
func momentOfKind(t *testing.T, got brief.Brief, events map[int]storedEvent, kind moment.Kind) brief.Moment {
	t.Helper()
	for _, m := range got.Moments {
		for _, quote := range m.Quotes {
			event := events[quote.Record]
			if event.Fact.Text != quote.Text || event.Fact.Speaker+event.Fact.Author != string(quote.Seat) || event.Turn != quote.Turn {
				t.Errorf("%+v quotes %+v", quote, event)
			}
		}
		if len(m.Records) == 0 || slices.ContainsFunc(m.Records, func(id int) bool { return events[id].ID == 0 }) {
			t.Errorf("%+v cites no event, or one that is not there", m)
		}
	}
	at := slices.IndexFunc(got.Moments, func(m brief.Moment) bool { return m.Kind == kind })
	if at < 0 {
		t.Fatalf("no %s in %s", kind, got.Markdown())
	}
	return got.Moments[at]
}

// firstWith is the id of the first event with a text.
func firstWith(events map[int]storedEvent, text string) int {
	for id := 1; id <= len(events); id++ {
		if events[id].Fact.Text == text {
			return id
		}
	}
	return 0
}

// prompted is as much of an observation as these scripts read.
type prompted struct {
	Day   int
	Phase castle.Phase
	You   struct {
		ID    string
		Where struct{ At string }
	}
}

func promptedBy(request fake.Request) (seen prompted) {
	_ = json.Unmarshal([]byte(request.User), &seen)
	return seen
}

func replyOf(format string, args ...any) fake.Reply {
	return fake.Reply{Text: fmt.Sprintf(format, args...)}
}

func TestTheBriefFindsADetectiveWhoReportsShadowsInTheNorthAndWaitsAtSulicka(t *testing.T) {
	lhotka := testenv.Content(t, "maps/lhotka.osm.pbf")
	var report string
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		if promptedBy(request).You.Where.At != "sulicka" {
			return replyOf(`{"action": {"type": "move", "target": "sulicka"}}`)
		}
		reply := replyOf(`{"action": {"type": "wait"}, "message": %q}`, report)
		reply.Reasoning = "It is *warm* here."
		return reply
	})
	if r := sh.run("map", "import", lhotka); r.status != 0 {
		t.Fatalf("%+v", r)
	}
	for _, c := range []struct{ language, report, clause, cited, money string }{
		{"en", "The Shadows are in the north, look out!", "Ada reported Shadows in the north, and then waited at Sulická", "record", "CZK"},
		{"cs", "Hlásím Stíny na severu, dávejte pozor!", "Ada hlásila Stíny na severu, a pak", "záznam", "Kč"},
	} {
		report = c.report
		played := sh.summary(0, "run", "--map", "lhotka", "--seed", "3", "--lang", c.language, "--seat", "ada="+flashLite)
		events := storedEvents(t, played.Run)
		got := printed[brief.Brief](sh, 0, "story", played.Run, "--brief")
		m := momentOfKind(t, got, events, shadowsaccount.ReportedAndStayed)
		said := firstWith(events, c.report)
		walk := events[m.Records[1]]
		if m.Records[0] != said || m.Place != "sulicka" || m.Words != brief.Parted || walk.Kind != "moved" || walk.Fact.Who != "ada" {
			t.Errorf("the report is event %d, and the moment %+v", said, m)
		}
		for _, want := range []string{c.clause, fmt.Sprintf(" %d, %d)", said, walk.ID), c.money, fake.Version, "planner"} {
			if !strings.Contains(got.Paragraph, want) {
				t.Errorf("no %q in %s", want, got.Paragraph)
			}
		}
		if got.Format != 1 || got.Bill.Cost != played.Cost || got.Bill.Calls != played.Calls {
			t.Errorf("the brief has %+v, and the run %+v", got.Bill, played.Totals)
		}
		full := sh.run("story", played.Run, "--seat", "Ada", "--turns", fmt.Sprint(m.Turn)).stdout
		for _, want := range []string{fmt.Sprintf("[%s %d] **Ada", c.cited, said), "> " + c.report, `> It is \*warm\* here.`, c.clause} {
			if !strings.Contains(full, want) {
				t.Errorf("no %q in %s", want, full)
			}
		}
	}
}

// seedWithTraitor finds a deal in which one guest is a traitor and some others are not.
func seedWithTraitor(traitor engine.SeatID, faithful ...engine.SeatID) engine.Seed {
	for seed := engine.Seed(0); ; seed++ {
		deal := engine.History{Seats: castletest.Deal(seed).Seats()}
		isTraitor := func(seat engine.SeatID) bool { return deal.TeamOf(seat) == castle.Traitors }
		if isTraitor(traitor) && !slices.ContainsFunc(faithful, isTraitor) {
			return seed
		}
	}
}

func TestTheBriefFindsAFalseUnmaskingThatTwoGuestsAndTheTraitorHerselfBelieve(t *testing.T) {
	believers := []string{"domi", "klara", "petr"}
	var claim, confession string
	sh, _ := newShell(t, func(request fake.Request) fake.Reply {
		seen := promptedBy(request)
		switch {
		case seen.Day != 1:
		case seen.Phase == castle.RoundTable && seen.You.ID == "marek":
			return replyOf(`{"action": {"type": "wait"}, "message": %q}`, claim)
		case seen.Phase == castle.Voting && seen.You.ID != "tomas":
			return replyOf(`{"action": {"type": "vote", "target": "tomas"}}`)
		case seen.Phase == castle.Confessional && seen.You.ID == "domi":
			return replyOf(`{"action": {"type": "remember"}, "diary": %q, "beliefs": {"fate_domi": "unmasked"}}`, confession)
		case seen.Phase == castle.Confessional && slices.Contains(believers, seen.You.ID):
			return replyOf(`{"action": {"type": "remember"}, "beliefs": {"fate_domi": "unmasked"}}`)
		}
		return fake.Play(request)
	})
	seed := fmt.Sprint(seedWithTraitor("domi", "marek", "klara", "petr"))
	for _, c := range []struct{ language, claim, confession, clause string }{
		{
			"en", "Domi was unmasked as a traitor.", "So they know about me. It is over.",
			"Marek falsely claimed that Domi was unmasked as a traitor, " +
				"and two guests and the traitor Domi herself came to believe it (records %d, ",
		},
		{
			"cs", "Domi byla odhalena jako zrádkyně.", "Takže o mně vědí. Je konec.",
			"Marek nepravdivě tvrdil, že Domi byla odhalena jako zrádkyně, a uvěřili tomu dva hosté i sama zrádkyně Domi (záznamy %d, ",
		},
	} {
		claim, confession = c.claim, c.confession
		run := sh.summary(0, "run", "--game", "castle", "--seed", seed, "--lang", c.language, "--faithful", "ollama:small",
			"--traitors", "ollama:small").Run
		events := storedEvents(t, run)
		got := printed[brief.Brief](sh, 0, "story", run, "--brief")
		m := momentOfKind(t, got, events, castleaccount.FalseClaim)
		said := firstWith(events, c.claim)
		var quizzed []string
		for _, id := range m.Records {
			if events[id].Kind == "quizzed" {
				quizzed = append(quizzed, events[id].Fact.Who)
			}
		}
		slices.Sort(quizzed)
		if m.Records[0] != said || !slices.Equal(quizzed, believers) || !slices.Contains(m.Records, firstWith(events, c.confession)) {
			t.Errorf("the claim is event %d, and the moment %+v", said, m)
		}
		if want := fmt.Sprintf(c.clause, said); !strings.Contains(got.Paragraph, want) {
			t.Errorf("no %q in %s", want, got.Paragraph)
		}
	}
}
