package bots

import (
	"embed"
	"slices"
	"strings"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// motive is why a bot acts. Each has a table in the files of lines.
type motive string

const (
	fetching        motive = "fetching"
	taking          motive = "taking"
	escaping        motive = "escaping"
	dodging         motive = "dodging"
	delivering      motive = "delivering"
	standingBy      motive = "standing_by"
	diverting       motive = "diverting"
	misleading      motive = "misleading"
	hiding          motive = "hiding"
	lyingLow        motive = "lying_low"
	passing         motive = "passing"
	meeting         motive = "meeting"
	climbing        motive = "climbing"
	searching       motive = "searching"
	marking         motive = "marking"
	guarding        motive = "guarding"
	camping         motive = "camping"
	headingOff      motive = "heading_off"
	cuttingOff      motive = "cutting_off"
	chasing         motive = "chasing"
	closingExit     motive = "closing_exit"
	asking          motive = "asking"
	holding         motive = "holding"
	hesitating      motive = "hesitating"
	studying        motive = "studying"
	obeying         motive = "obeying"
	refusingBusy    motive = "refusing_busy"
	refusingGuarded motive = "refusing_guarded"
	spotting        motive = "spotting"
	spottingSeal    motive = "spotting_seal"
)

//go:embed lines.*.toml
var lineFiles embed.FS

// wording is what is said for one motive.
type wording struct {
	// Radio has a message for each of the speakers.
	Radio []string
	Diary string
}

// speakers is the order of the radio's messages.
var speakers = []engine.SeatID{"ada", "viktor", "nora", "ela", "hugo", "oskar"}

var wordings = bot.LinesIn[map[motive]wording](lineFiles)

// withWords explains an intent when it has changed, and reports whom the bot has just seen.
func (k *knowledge) withWords(chosen intent) engine.Decision {
	decision := engine.Decision{Action: chosen.action}
	diary := k.withPlace(k.wording(chosen.motive).Diary, chosen.place)
	lastEntry, _ := latestFact(k, anyFact[engine.Wrote])
	if diary != lastEntry.Text {
		decision.Diary = diary
		decision.Message = k.radioMessage(chosen.motive, chosen.place)
	}
	if opponent, ok := k.opponentToReport(); ok && !k.Rules.SharedSight {
		report, signal := k.reportOf(opponent)
		decision.Message = strings.TrimSpace(report + " " + decision.Message)
		decision.Signal = signal
	}
	return decision
}

// opponentToReport prefers a carrier. One who was only noticed lingering is no news.
func (k *knowledge) opponentToReport() (news shadows.Opponent, found bool) {
	for _, opponent := range k.Opponents {
		if !justSeen(opponent) || opponent.LastSeen.Lingering {
			continue
		}
		if !found || opponent.LastSeen.Carrying {
			news = opponent
			found = true
		}
	}
	return news, found
}

// reportOf tells of a sighting in words, and in a signal that other bots understand.
func (k *knowledge) reportOf(opponent shadows.Opponent) (string, engine.Signal) {
	seen := opponent.LastSeen
	why := spotting
	signal := engine.Signal{Kind: shadows.Spotted, Who: opponent.ID, Target: engine.Target(district.JunctionID(seen.Node))}
	if seen.Carrying {
		why = spottingSeal
		signal.Kind = shadows.SpottedCarrier
	}
	message := k.radioMessage(why, engine.Target(seen.Area))
	return strings.ReplaceAll(message, "{who}", opponent.Name), signal
}

func (k *knowledge) wording(why motive) wording {
	return wordings(k.observation.Language)[why]
}

func (k *knowledge) radioMessage(why motive, place engine.Target) string {
	messages := k.wording(why).Radio
	speaker := max(slices.Index(speakers, k.You.ID), 0)
	return k.withPlace(messages[speaker%len(messages)], place)
}

func (k *knowledge) withPlace(line string, place engine.Target) string {
	return strings.ReplaceAll(line, "{place}", k.nameOf(place))
}

// nameOf takes a person, a place or a junction, which it calls by the nearest place.
func (k *knowledge) nameOf(target engine.Target) string {
	if opponent, isPerson := k.opponent(target); isPerson {
		return opponent.Name
	}
	for _, teammate := range k.Teammates {
		if engine.Target(teammate.ID) == target {
			return teammate.Name
		}
	}
	area := k.areaOf(k.nodeOf(target))
	return k.place(area).Name
}
