package content

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"stiny/engine/atomicfile"
	"stiny/engine/fault"
)

const folderPermissions = 0o755

// damagedSuffix ends the name of a copy of a damaged file.
const damagedSuffix = ".damaged"

// Store writes a whole file or nothing, and makes its folder.
func Store(path string, data []byte) error {
	err := os.MkdirAll(filepath.Dir(path), folderPermissions)
	if err == nil {
		err = atomicfile.Write(path, data)
	}
	if err != nil {
		return fault.New("%w; free some space, or set STINY_HOME to a folder that can be written", err)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// fileStem is a file's name without its folder and extension.
func fileStem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// keepCopy saves a file that is about to be replaced or removed, and returns where.
// If a different file has the wanted path, the copy gets a number.
func keepCopy(path, wanted string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	extension := filepath.Ext(wanted)
	target := wanted
	for number := 2; exists(target); number++ {
		kept, err := os.ReadFile(target)
		if err == nil && bytes.Equal(kept, data) {
			return target, nil
		}
		target = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(wanted, extension), number, extension)
	}
	return target, Store(target, data)
}

// keepDamaged is keepCopy for a file that cannot be read, but may be the user's own work.
func keepDamaged(path string) (string, error) { return keepCopy(path, path+damagedSuffix) }
