package bot

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"stiny/engine"
)

// motive is why a bot acts. Each has a table in lines.en.toml.
type motive string

const (
	fetching   motive = "fetching"
	taking     motive = "taking"
	escaping   motive = "escaping"
	delivering motive = "delivering"
	standingBy motive = "standing_by"
	guarding   motive = "guarding"
	cuttingOff motive = "cutting_off"
	chasing    motive = "chasing"
	holding    motive = "holding"
)

//go:embed lines.en.toml
var linesFile []byte

type line struct {
	Radio, Diary string
}

var lines = sync.OnceValue(func() (all map[motive]line) {
	if err := toml.Unmarshal(linesFile, &all); err != nil {
		panic(err)
	}
	return all
})

// voice adds words to an intent, but only when it has changed.
func (s senses) voice(i intent) engine.Decision {
	name := s.place(i.place).Name
	diary := strings.ReplaceAll(lines()[i.motive].Diary, "{place}", name)
	if diary == s.lastDiaryEntry() {
		return engine.Decision{Action: i.action}
	}
	return engine.Decision{Action: i.action, Message: strings.ReplaceAll(lines()[i.motive].Radio, "{place}", name), Diary: diary}
}
