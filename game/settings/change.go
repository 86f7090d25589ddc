package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"unicode/utf8"

	"github.com/gofrs/flock"

	"stiny/assets/content"
	"stiny/engine/atomicfile"
	"stiny/engine/fault"
	"stiny/engine/textfile"
	"stiny/game/settings/tomledit"
)

// Change edits the file in place: only the values that change alters are written, and the user's comments and layout stay.
// Processes take turns at it, so that none undoes another's change.
//
// An entry of a list keeps its comments while its first key and its place in the order stay. See [Settings.SetPrice].
func Change(home content.Home, change func(*Settings)) error {
	path := Path(home)
	if err := os.MkdirAll(string(home), 0o755); err != nil {
		return fault.New("cannot change %s: %w", path, err)
	}
	lock := flock.New(home.Path(".settings.lock"))
	if err := lock.Lock(); err != nil {
		return fault.New("cannot change %s: %w", path, err)
	}
	defer lock.Close()

	text, err := content.ReadTOMLText(path)
	if errors.Is(err, fs.ErrNotExist) {
		text = fmt.Sprintf("format = %d\n", Format)
	} else if err != nil {
		return err
	}
	// A file in UTF-16 is edited, and so saved, as UTF-8.
	if !utf8.ValidString(text) {
		text = string(textfile.Decode([]byte(text)))
	}
	edited, err := edit(path, text, change)
	if err != nil {
		return err
	}
	if edited == text {
		return nil
	}
	if err := atomicfile.Update(path, []byte(edited)); err != nil {
		return fault.New("cannot change %s: %w; free some space, or set STINY_HOME to a folder that can be written", path, err)
	}
	return nil
}

// edit returns the changed text only if it reads back as the wanted settings.
func edit(path, text string, change func(*Settings)) (string, error) {
	before, err := decode(path, text)
	if err != nil {
		return "", err
	}
	// A copy would share its lists and pointers with before.
	wanted, err := decode(path, text)
	if err != nil {
		return "", err
	}
	change(&wanted)
	if err := wanted.check(); err != nil {
		return "", err
	}

	refusal := func(cause error) error {
		return fault.New("cannot make this change in %s, which is left as it was; edit it by hand: %w", path, cause)
	}
	edited, err := tomledit.Edit(text, before, wanted)
	if err != nil {
		return "", refusal(err)
	}
	readBack, err := decode("the edited text", edited)
	if err != nil {
		return "", refusal(err)
	}
	wanted.normalise()
	if !tomledit.Equal(readBack, wanted) {
		return "", refusal(fault.New("the edited text would mean something else"))
	}
	return edited, nil
}
