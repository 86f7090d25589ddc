package bots

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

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

var lines = sync.OnceValue(func() map[engine.Language]map[motive][]string {
	all := map[engine.Language]map[motive][]string{}
	for _, language := range []engine.Language{engine.English, engine.Czech} {
		var table map[motive][]string
		data, _ := lineFiles.ReadFile("lines." + string(language) + ".toml")
		if err := toml.Unmarshal(data, &table); err != nil {
			panic(err)
		}
		all[language] = table
	}
	return all
})

// say picks a line by the guest and the day, and never by the role. In Czech, {a} and {o} are
// the feminine endings of a verb about who and about the other.
func (m *mind) say(why motive, who, other engine.SeatID) string {
	choices := lines()[m.o.Language.OrEnglish()][why]
	line := choices[(slices.Index(castle.Guests, m.me)+m.Day+m.Round-2)%len(choices)]
	ending := map[bool]string{true: "a"}
	first, second := castle.GuestOf(who), castle.GuestOf(other)
	return strings.NewReplacer("{who}", first.Name, "{other}", second.Name, "{a}", ending[first.Woman], "{o}", ending[second.Woman]).Replace(line)
}
