package brief

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/game/moment"
	"stiny/game/story"
)

// Chances is what is known of each team's chance of winning if bots played on.
type Chances struct {
	// Swings are the changes that are beyond noise.
	Swings []Swing
}

// ChancesOf takes the turning points of an analysis.
func ChancesOf(analysis chances.Analysis) *Chances {
	var all Chances
	for _, point := range analysis.TurningPoints {
		team := analysis.Teams[0]
		if point.After < point.Before {
			team = analysis.Teams[1]
		}
		all.Swings = append(all.Swings, Swing{
			Turns:  story.Turns{First: point.First, Last: point.Last},
			Team:   team,
			Before: analysis.For(team, point.Before),
			After:  analysis.For(team, point.After),
		})
	}
	return &all
}

// StoredChances is nil unless a run folder already has chances that belong to it. It works out none.
func StoredChances(dir string) *Chances {
	// Opening a run plays it again, which one without the file is spared.
	if _, err := os.Stat(filepath.Join(dir, chances.CacheFile)); err != nil {
		return nil
	}
	run, err := chances.Open(dir)
	if err != nil {
		return nil
	}
	analysis, found := run.Cached()
	if !found {
		return nil
	}
	return ChancesOf(analysis)
}

// Swing is a rise in one team's chance, which is from 0 to 1.
type Swing struct {
	Turns  story.Turns `json:"turns"`
	Team   engine.Team `json:"team"`
	Before float64     `json:"before"`
	After  float64     `json:"after"`
}

// Size is 0 for no swing.
func (s *Swing) Size() float64 {
	if s == nil {
		return 0
	}
	return s.After - s.Before
}

// Sentence is empty for no swing.
func (s *Swing) Sentence() string {
	if s == nil {
		return ""
	}
	percent := func(chance float64) string { return strconv.Itoa(chances.Percent(chance)) }
	blanks := story.Blanks{"teams": story.TeamIn("team_whose", s.Team), "before": percent(s.Before), "after": percent(s.After)}
	if s.Turns.First == s.Turns.Last {
		return blanks.Say("brief.swing")
	}
	blanks["first"] = strconv.Itoa(s.Turns.First)
	blanks["last"] = strconv.Itoa(s.Turns.Last)
	return blanks.Say("brief.long_swing")
}

// SwingKind is that of a moment at which the chances moved, though no event stands out.
const SwingKind moment.Kind = "swing"

// isLasting is false of a swing that only undoes the one before it, or that the next one undoes. Nothing undoes a certainty.
func (s *Swing) isLasting(all []Swing) bool {
	// A swing is undone if the chance comes back to within this of where it was.
	const margin = 0.1
	if s.After == 1 {
		return true
	}
	inOrder := inOrderOfTime(all)
	at := slices.Index(inOrder, *s)
	if at > 0 && inOrder[at-1].Team != s.Team && s.After <= 1-inOrder[at-1].Before+margin {
		return false
	}
	isUndone := at+1 < len(inOrder) && inOrder[at+1].Team != s.Team && 1-inOrder[at+1].After <= s.Before+margin
	return !isUndone
}

func inOrderOfTime(swings []Swing) []Swing {
	return slices.SortedFunc(slices.Values(swings), func(a, b Swing) int { return a.Turns.First - b.Turns.First })
}
