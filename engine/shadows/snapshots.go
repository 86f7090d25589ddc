package shadows

import (
	"bytes"
	"encoding/json"
	"slices"

	"stiny/engine"
)

var _ engine.WithSnapshots = (*Game)(nil)

// Snapshots encodes each clue and each diary entry once. They are never changed, and in a long match they are nearly all of the state.
func (g *Game) Snapshots() engine.Snapshots {
	return &snapshots{game: g, diaries: make([]encodedList[DiaryEntry], len(g.State.Characters))}
}

type snapshots struct {
	game    *Game
	diaries []encodedList[DiaryEntry]
	clues   encodedList[Clue]
}

// AppendTo encodes the state without its growing lists, and puts each in the place of its null.
func (s *snapshots) AppendTo(out []byte) ([]byte, error) {
	state := &s.game.State
	short := *state
	short.Clues = nil
	short.Characters = slices.Clone(state.Characters)
	for i := range short.Characters {
		short.Characters[i].Diary = nil
	}
	rest, err := json.Marshal(short)
	if err != nil {
		return nil, err
	}

	for i := range state.Characters {
		out, rest = copyUpToNull(out, rest, `"diary":`)
		if out, err = s.diaries[i].appendTo(out, state.Characters[i].Diary); err != nil {
			return nil, err
		}
	}
	out, rest = copyUpToNull(out, rest, `"clues":`)
	if out, err = s.clues.appendTo(out, state.Clues); err != nil {
		return nil, err
	}
	return append(out, rest...), nil
}

// copyUpToNull copies JSON as far as the null of a key, and returns what follows that. No text can pass for
// the key, since a quotation mark within a text is escaped.
func copyUpToNull(out, from []byte, key string) (copied, rest []byte) {
	before, rest, _ := bytes.Cut(from, []byte(key+"null"))
	out = append(out, before...)
	return append(out, key...), rest
}

// encodedList has the JSON of a growing list's first entries, with commas between them.
type encodedList[Entry Clue | DiaryEntry] struct {
	count   int
	entries []byte
}

func (l *encodedList[Entry]) appendTo(out []byte, list []Entry) ([]byte, error) {
	if list == nil {
		return append(out, "null"...), nil
	}
	for _, entry := range list[l.count:] {
		encoded, err := json.Marshal(entry)
		if err != nil {
			return nil, err
		}
		if l.count > 0 {
			l.entries = append(l.entries, ',')
		}
		l.entries = append(l.entries, encoded...)
		l.count++
	}
	out = append(out, '[')
	out = append(out, l.entries...)
	return append(out, ']'), nil
}
