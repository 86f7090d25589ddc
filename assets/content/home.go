// Package content installs and looks up what the game is played with. Names and
// files go in; the best that is installed, or else built in, comes out.
//
// The real content is a list of items, each made from published files that pins.txt
// lists. [Home.Install] downloads those files and [Home.Import] finds them in a folder;
// either way an item is converted and stored whole, or not at all.
package content

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// Format is the version of the models, clips and materials that are stored.
const Format = 1

// Home is the folder that holds a user's maps, content and runs.
type Home string

// FindHome returns STINY_HOME, or else a folder among the system's user data.
// It need not exist yet.
func FindHome() Home {
	if dir := os.Getenv("STINY_HOME"); dir != "" {
		return Home(dir)
	}
	return Home(filepath.Join(xdg.DataHome, "stiny"))
}

// Path returns a file or folder within the home.
func (h Home) Path(names ...string) string { return filepath.Join(string(h), filepath.Join(names...)) }

// Runs is the folder that run folders go in by default.
func (h Home) Runs() string { return h.Path("runs") }

func (h Home) mapsFolder() string { return h.Path("maps") }

// CheckWritable makes the home, and tries a file in it.
func (h Home) CheckWritable() error {
	probe := h.Path(".probe")
	if err := Store(probe, nil); err != nil {
		return err
	}
	return os.Remove(probe)
}
