package story

import (
	"slices"
	"testing"

	"stiny/engine"
)

type rang struct {
	Who engine.SeatID `json:"who"`
}

func (rang) Kind() engine.Kind     { return "rang" }
func (rang) Source() engine.Source { return engine.Seen }

type bookkeeping struct{}

func (bookkeeping) Kind() engine.Kind     { return "bookkeeping" }
func (bookkeeping) Source() engine.Source { return engine.Noted }

func TestAGameWithNoNarrationGetsAPlainStory(t *testing.T) {
	var log engine.Log
	log.Add(1, engine.Said{Speaker: "jan", Text: "Listen."})
	log.Add(1, bookkeeping{})
	log.Add(2, rang{Who: "jan"})
	log.Add(2, engine.Ended{})
	history := engine.History{Seats: []engine.Seat{{ID: "jan", Name: "Jan"}}, Played: 2, Events: log.Events()}

	var got []string
	for _, line := range NarratorOf(history, Narration{}).Lines() {
		got = append(got, line.When+"|"+line.Heading+"|"+line.Text)
	}
	want := []string{"Turn 1|Jan says|Listen.", `Turn 2||rang {"who":"jan"}`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
