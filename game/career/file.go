package career

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"

	"github.com/gofrs/flock"

	"stiny/assets/content"
	"stiny/engine/atomicfile"
	"stiny/engine/fault"
	"stiny/engine/textfile"
)

// Format is the version of the file.
const Format = 1

// These say why the file was left alone.
var (
	ErrDamaged = fault.New("is damaged")
	ErrNewer   = fault.New("was written by a newer version of the game")
)

// Path is where a home keeps the record.
func Path(home content.Home) string { return home.Path("record.json") }

type file struct {
	Format  int     `json:"format"`
	Matches []Match `json:"matches"`
}

// read gives an empty record if there is no file yet, and also along with an error.
func read(home content.Home) (Record, error) {
	path := Path(home)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Record{}, nil
	}
	if err != nil {
		return Record{}, fault.New("cannot read your record: %w", err)
	}
	matches, err := decode(textfile.Decode(data))
	if errors.Is(err, ErrNewer) {
		return Record{}, fault.New("%s %w, and is left as it is; update the game to add to it", path, err)
	}
	if err != nil {
		const advice = "repair it, or move it away to start again from the runs that you still have"
		return Record{}, fault.New("%s %w (%w), and is left as it is; %s", path, ErrDamaged, err, fault.New(advice))
	}
	return Record{}.with(matches), nil
}

// decode checks the format first, since a newer version may write what this one would take for damage.
func decode(data []byte) ([]Match, error) {
	var head struct {
		Format int `json:"format"`
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, err
	}
	if head.Format > Format {
		return nil, ErrNewer
	}
	if head.Format != Format {
		return nil, fault.New("it names no format")
	}

	// An unknown field is refused, because writing the file again would drop it.
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	var stored file
	if err := decoder.Decode(&stored); err != nil {
		return nil, err
	}
	for i, match := range stored.Matches {
		if err := match.check(); err != nil {
			return nil, fault.New("match %d: %w", i+1, err)
		}
	}
	return stored.Matches, nil
}

// add stores the matches that the file lacks. Processes take turns at it, so that none undoes what another has added.
func add(home content.Home, matches []Match) (Record, error) {
	cannotWrite := func(cause error) error {
		return fault.New("cannot write %s: %w; free some space, or set STINY_HOME to a folder that can be written", Path(home), cause)
	}
	if err := os.MkdirAll(string(home), 0o755); err != nil {
		return Record{}, cannotWrite(err)
	}
	lock := flock.New(home.Path(".record.lock"))
	if err := lock.Lock(); err != nil {
		return Record{}, cannotWrite(err)
	}
	defer lock.Close()

	stored, err := read(home)
	if err != nil {
		return Record{}, err
	}
	whole := stored.with(matches)
	data, err := json.MarshalIndent(file{Format: Format, Matches: whole.Matches}, "", "  ")
	if err != nil {
		return Record{}, cannotWrite(err)
	}
	if err := atomicfile.Update(Path(home), append(data, '\n')); err != nil {
		return Record{}, cannotWrite(err)
	}
	return whole, nil
}
