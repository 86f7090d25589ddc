// Package content installs and looks up what the game is played with. Names and
// files go in; the best that is installed, or else built in, comes out.
package content

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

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

// Runs is the folder that run folders go in by default.
func (h Home) Runs() string { return filepath.Join(string(h), "runs") }

func (h Home) maps() string { return filepath.Join(string(h), "maps") }
