package bots

import (
	"embed"
	"slices"
	"strings"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/castle"
)

// motive is why a guest speaks. Each has some lines in the files.
type motive string

// Points against a guest, and for one.
const (
	hunch             motive = "hunch"
	accusedBy         motive = "accused_by"
	againstMe         motive = "against_me"
	votedOutFaithful  motive = "voted_out_faithful"
	namedByVictim     motive = "named_by_victim"
	defendedTraitor   motive = "defended_traitor"
	defendedByTraitor motive = "defended_by_traitor"
	whisperedWith     motive = "whispered_with"
	falseClue         motive = "false_clue"
	lied              motive = "lied"
	trust             motive = "trust"
	votedOutTraitor   motive = "voted_out_traitor"
	huntedByTraitor   motive = "hunted_by_traitor"
)

// The rest of what is said.
const (
	greeting    motive = "greeting"
	mourning    motive = "mourning"
	confiding   motive = "confiding"
	plotting    motive = "plotting"
	protesting  motive = "protesting"
	slandering  motive = "slandering"
	lulling     motive = "lulling"
	denyingVote motive = "denying_vote"
	denyingFate motive = "denying_fate"
	suspecting  motive = "suspecting"
	gloating    motive = "gloating"
	dangerous   motive = "dangerous"
	trusted     motive = "trusted"
	agreeing    motive = "agreeing"
	ending      motive = "ending"
	goingOn     motive = "going_on"
)

//go:embed lines.*.toml
var lineFiles embed.FS

var lines = bot.LinesIn[map[motive][]string](lineFiles)

// line picks one by the guest, the day and the round, and never by the role.
func (p *planning) line(why motive) string {
	choices := lines(p.observation.Language)[why]
	// On the first day's first round each guest has the line at their own index, which greetings rely on.
	index := slices.Index(castle.Guests, p.self) + (p.Day - 1) + (p.Round - 1)
	return choices[index%len(choices)]
}

func (p *planning) lineAbout(why motive, who engine.SeatID) string {
	return p.lineAboutTwo(why, who, "")
}

// lineAboutTwo fills in {who} and {other}. In Czech, {a} and {o} are the endings of a verb about each of them.
func (p *planning) lineAboutTwo(why motive, who, other engine.SeatID) string {
	first := castle.GuestOf(who)
	second := castle.GuestOf(other)
	names := strings.NewReplacer("{who}", first.Name, "{other}", second.Name, "{a}", verbEnding(first), "{o}", verbEnding(second))
	return names.Replace(p.line(why))
}

func verbEnding(guest castle.Guest) string {
	if guest.Woman {
		return "a"
	}
	return ""
}
