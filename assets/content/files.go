package content

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// damagedSuffix ends the name of a copy of a damaged file.
const damagedSuffix = ".damaged"

// keepCopy saves a file that is about to be replaced or removed, and returns where.
// If another file has the wanted path, the copy gets a number.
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
