package window

import (
	"encoding/json"
	"os"

	"stiny/engine/atomicfile"
	"stiny/game/ui"
)

// writeOutline tells programs that drive the window what is on the screen, in the file STINY_OUTLINE, if that is set.
func writeOutline(u *ui.UI) error {
	path := os.Getenv("STINY_OUTLINE")
	if path == "" {
		return nil
	}
	outline, err := json.Marshal(u.Describe())
	if err != nil {
		return err
	}
	return atomicfile.Write(path, outline)
}
