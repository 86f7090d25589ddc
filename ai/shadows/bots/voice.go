package bots

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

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

// line has a radio message for each of the voices.
type line struct {
	Radio []string
	Diary string
}

// voices is the order of the radio's lines.
var voices = []engine.SeatID{"ada", "viktor", "nora", "ela", "hugo", "oskar"}

var lines = sync.OnceValue(func() map[engine.Language]map[motive]line {
	all := map[engine.Language]map[motive]line{}
	for _, language := range []engine.Language{engine.English, engine.Czech} {
		var table map[motive]line
		data, _ := lineFiles.ReadFile("lines." + string(language) + ".toml")
		if err := toml.Unmarshal(data, &table); err != nil {
			panic(err)
		}
		all[language] = table
	}
	return all
})

// voice adds words to an intent, but only when it has changed, and reports whom
// the bot has just seen.
func (s *senses) voice(i intent) engine.Decision {
	table, d := lines()[s.observation.Language.OrEnglish()], engine.Decision{Action: i.action}
	say := func(why motive, place engine.Target) string {
		radio := table[why].Radio
		return strings.ReplaceAll(radio[max(slices.Index(voices, s.You.ID), 0)%len(radio)], "{place}", s.nameOf(place))
	}
	diary := strings.ReplaceAll(table[i.motive].Diary, "{place}", s.nameOf(i.place))
	if last, _ := latest(s, always[engine.Wrote]); last.Text != diary {
		d.Message, d.Diary = say(i.motive, i.place), diary
	}
	var news *shadows.Opponent
	for k, o := range s.Opponents {
		if seen := o.LastSeen; seen != nil && seen.Age == 0 && !seen.Lingering && (news == nil || seen.Carrying) {
			news = &s.Opponents[k]
		}
	}
	if news != nil {
		why := spotting
		if d.Signal = (engine.Signal{Kind: shadows.Spotted, Who: news.ID, Target: engine.Target(district.JunctionID(news.LastSeen.Node))}); news.LastSeen.Carrying {
			why, d.Signal.Kind = spottingSeal, shadows.SpottedCarrier
		}
		d.Message = strings.TrimSpace(strings.ReplaceAll(say(why, engine.Target(news.LastSeen.Area)), "{who}", news.Name) + " " + d.Message)
	}
	return d
}

// nameOf calls a junction by the nearest place.
func (s *senses) nameOf(target engine.Target) string {
	for _, o := range s.Opponents {
		if engine.Target(o.ID) == target {
			return o.Name
		}
	}
	return s.place(s.District.AreaOf(s.District.Nodes[s.nodeOf(target)])).Name
}
