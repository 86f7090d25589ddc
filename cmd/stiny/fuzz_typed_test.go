package main

import (
	"testing"

	"stiny/ai/roster"
	"stiny/engine/district"
	"stiny/game/story"
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

// These targets are for the values that people type on a command line.

// A run and a tournament store a player by its name, so that must be read back as the same player.
func FuzzNameOfAPlayer(f *testing.F) {
	seeds := []string{
		"bot:planner?level=easy", "bot:camper?post=exits", "mcp?mind=basic&recall=on", "ollama:hf.co/a/b:Q4?prompt=bold.txt&context=3000",
		flashLite + "?temperature=0.5&thinking=default&max_output=900",
	}
	testenv.Fuzz(f, seeds, func(t *testing.T, text []byte) {
		spec, err := roster.Parse(string(text))
		if err != nil {
			return
		}
		if stored, err := roster.ParseRecorded(spec.String()); err != nil || stored != spec {
			t.Errorf("%q is read back as %q, %v", spec, stored, err)
		}
		if typed, err := roster.Parse(spec.Short()); err != nil || typed != spec {
			t.Errorf("%q, for short %q, is read back as %q, %v", spec, spec.Short(), typed, err)
		}
	})
}

func FuzzSpotAndTurns(f *testing.F) {
	const played = 20
	board := testboards.Practice()
	testenv.Fuzz(f, []string{"120m,-40m", "Sulická", "50.02, 14.44", "3–7", "-7"}, func(t *testing.T, text []byte) {
		if spot, _, err := findSpot(board, string(text)); err == nil && !board.Area.Grow(500*district.Metre).Contains(spot) {
			t.Errorf("the spot is %v", spot)
		}
		turns, err := story.ParseTurns(string(text), played)
		if err == nil && (turns.First < 0 || turns.First > turns.Last || turns.Last > played) {
			t.Errorf("the turns are %+v", turns)
		}
	})
}
