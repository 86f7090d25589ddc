// Package content installs and looks up what the game is played with. Names and
// files go in; the best that is installed, or else built in, comes out.
package content

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"stiny/engine/atomicfile"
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

// Path returns a file or folder within the home.
func (h Home) Path(names ...string) string { return filepath.Join(string(h), filepath.Join(names...)) }

// Runs is the folder that run folders go in by default.
func (h Home) Runs() string { return h.Path("runs") }

func (h Home) maps() string { return h.Path("maps") }

// Store writes a whole file or nothing, and makes its folder.
func Store(path string, data []byte) error {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = atomicfile.Write(path, data)
	}
	if err != nil {
		return fmt.Errorf("%w; free some space, or set STINY_HOME to a folder that can be written", err)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// CheckWritable makes the home, and tries a file in it.
func (h Home) CheckWritable() error {
	if err := Store(h.Path(".probe"), nil); err != nil {
		return err
	}
	return os.Remove(h.Path(".probe"))
}
