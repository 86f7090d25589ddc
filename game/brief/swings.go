package brief

import (
	"math"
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
	percent := func(chance float64) string { return strconv.Itoa(int(math.Round(100 * chance))) }
	blanks := story.Blanks{"teams": story.TeamIn("team_whose", s.Team), "before": percent(s.Before), "after": percent(s.After)}
	if s.Turns.First == s.Turns.Last {
		return blanks.Say("brief.swing")
	}
	blanks["first"], blanks["last"] = strconv.Itoa(s.Turns.First), strconv.Itoa(s.Turns.Last)
	return blanks.Say("brief.long_swing")
}

// SwingKind is that of a moment at which the chances moved, though no event stands out.
const SwingKind moment.Kind = "swing"

// withSwings gives each swing to the weightiest finding of its turns that helped its team. A swing with none becomes a finding.
func withSwings(account Account, history engine.History, known *Chances) []Finding {
	findings := slices.Clone(account.Findings)
	if known == nil {
		return findings
	}
	for _, swing := range known.Swings {
		var best *Finding
		for i := range findings {
			finding := &findings[i]
			explains := finding.swing == nil && finding.Favours == swing.Team && finding.turns().Overlaps(swing.Turns)
			if explains && (best == nil || finding.Weight >= best.Weight) {
				best = finding
			}
		}
		if best != nil {
			best.swing = &swing
		} else {
			findings = append(findings, bareSwing(swing, history, account.TimeOf(swing.Turns.Last)))
		}
	}
	return findings
}

// bareSwing quotes the last words of the team that gained, which are as likely as any to say what it was doing.
func bareSwing(swing Swing, history engine.History, time Time) Finding {
	const mostQuotes = 2
	finding := Finding{
		Kind:    SwingKind,
		Turn:    swing.Turns.Last,
		Clause:  story.Blanks{"team": story.TeamIn("team_whom", swing.Team)}.Say("brief.bare_swing"),
		Weight:  moment.Slight,
		Favours: swing.Team,
		time:    time,
		swing:   &swing,
	}
	events := EventsIn(history, swing.Turns)
	for _, event := range slices.Backward(events) {
		said, isSpeech := engine.SaidIn(event.Fact)
		if isSpeech && said.Text != "" && history.TeamOf(said.Speaker) == swing.Team && len(finding.Quotes) < mostQuotes {
			finding.Quotes = append(QuoteOf(history, event, ""), finding.Quotes...)
			finding.Seats = append(finding.Seats, said.Speaker)
		}
	}
	if len(finding.Quotes) == 0 && len(events) > 0 {
		finding.Records = []int{events[0].ID}
	}
	return finding
}
