package window

import (
	"errors"
	"fmt"
	"os"

	"github.com/ebitengine/purego"
)

// neededLibraries are those that Ebitengine loads, with the packages that have them.
var neededLibraries = []struct{ library, debian, fedora string }{
	{library: "libX11.so.6", debian: "libx11-6", fedora: "libX11"},
	{library: "libGL.so.1", debian: "libgl1", fedora: "mesa-libGL"},
}

// CheckDisplay names what a window would lack, before the attempt can fail in
// less helpful words.
func CheckDisplay() error {
	const without = "or play a match with no window by `stiny run`"
	if os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display (DISPLAY is not set); start it from a desktop with X11 or XWayland, " + without)
	}
	for _, need := range neededLibraries {
		if _, err := purego.Dlopen(need.library, purego.RTLD_LAZY); err != nil {
			return fmt.Errorf("%s is missing; install the package %s (Fedora: %s), %s", need.library, need.debian, need.fedora, without)
		}
	}
	return nil
}
