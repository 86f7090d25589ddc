package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"stiny/game/ask"
	"stiny/game/games"
)

// decisionArguments name one decision of a recorded run.
type decisionArguments struct {
	matchArgument
	Turn int    `required:"" placeholder:"N" help:"The turn, as 'stiny story' numbers it."`
	Seat string `required:"" placeholder:"NAME" help:"The character."`
}

func (a decisionArguments) situation() (*ask.Situation, error) {
	situation, err := ask.Open(a.Folder, a.Turn, a.Seat)
	if err != nil {
		return nil, err
	}
	shown, err := games.Find(situation.Turn.Protocol.Game)
	situation.Narration = shown.Narration
	return situation, err
}

type promptCommand struct {
	decisionArguments
	JSON bool `help:"Print one JSON object."`
}

func (c *promptCommand) Run(w *world) error {
	if err := c.findRun(w); err != nil {
		return err
	}
	situation, err := c.situation()
	if err != nil {
		return err
	}
	transcript, err := situation.Transcript()
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(transcript)
	}
	_, err = fmt.Fprint(w.stdout, transcriptText(transcript))
	return err
}

var whyNoCall = map[ask.NoCall]string{
	ask.ByBot:    "a bot decided",
	ask.ByHuman:  "a human decided",
	ask.ByPlan:   "a running plan took the step, or there was only one choice",
	ask.Repeated: "the decision is repeated from another run, which has the calls",
	ask.NotYet:   "the run is paused before this decision",
}

func transcriptText(t ask.Transcript) string {
	var page sections
	page.line("%s (%s) in turn %d, played by %s.", t.Name, t.Team, t.Turn, t.Player)
	if t.Origin != nil {
		page.line("This turn is repeated from the run %s.", t.Origin.Run)
	}
	if given := t.WouldBeGiven; given != nil {
		page.line("No call was made: %s. What follows is what a model would have been given.", whyNoCall[t.NoCall])
		page.section("System message", given.System)
		page.section("User message", given.Request)
		page.section("Schema", string(given.Schema))
	}
	for i, call := range t.Calls {
		page.call(call, i+1, len(t.Calls))
	}
	if t.Decision != nil {
		page.section("Decision", compactJSON(t.Decision))
		page.section("Ruling", compactJSON(t.Ruling))
	}
	return page.String()
}

// sections is a page of texts that are printed as they are.
type sections struct {
	strings.Builder
}

func (s *sections) line(format string, args ...any) {
	s.WriteString(oneLine(fmt.Sprintf(format, args...)) + "\n")
}

// section gives the length in its heading, so that a text which imitates a heading can be told from one. It skips an empty text.
func (s *sections) section(title, text string) {
	if text != "" {
		_, _ = fmt.Fprintf(s, "\n--- %s (%d bytes) ---\n%s\n", title, len(text), text)
	}
}

func (s *sections) call(call ask.Exchange, number, count int) {
	thought := "the first thought"
	if call.SecondThought {
		thought = "the second thought"
	}
	s.WriteString("\n")
	s.line("=== Call %d of %d, %s: %s, %d ms, %s ===", number, count, thought, call.Model, call.LatencyMS, call.Cost)
	if call.Settings != nil {
		s.line("Settings: %s", compactJSON(call.Settings))
	}
	if call.Rebuilt {
		s.line("The run is from before schemas and settings were recorded, so those are rebuilt, under its own revision of the prompts.")
	}
	for _, fallback := range call.Fallbacks {
		s.line("Fallback: asked %s.", fallbackInWords(fallback))
	}
	if call.Unusable != "" {
		s.line("The reply was unusable: %s.", call.Unusable)
	}
	s.section("System message", call.System)
	s.section("User message", call.Request)
	s.section("Schema", string(call.Schema))
	s.section("Reasoning", call.Reasoning)
	s.section("Reply", call.Reply)
	s.section("Error", call.Error)
}

// compactJSON is for what has been read from JSON, and so cannot fail to be written as it.
func compactJSON[Value any](value Value) string {
	data, _ := json.Marshal(value)
	return string(data)
}
