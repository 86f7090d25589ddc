package research

import (
	"encoding/json"
	"os"
	"path/filepath"

	"stiny/engine"
	"stiny/engine/atomicfile"
)

// CacheFormat is the version of a kept answer.
const CacheFormat = 1

type kept struct {
	Format int    `json:"format"`
	Pages  []page `json:"pages"`
}

func (w *Wikipedia) pathOf(key string) string {
	return filepath.Join(w.Cache, string(engine.HashOf([]byte(key)))+".json")
}

// recall passes over a file that it cannot read, whose answer is then fetched again.
func (w *Wikipedia) recall(key string) ([]page, bool) {
	var k kept
	data, _ := os.ReadFile(w.pathOf(key))
	err := json.Unmarshal(data, &k)
	return k.Pages, err == nil && k.Format == CacheFormat
}

// keep may fail unnoticed, since the answer is in the run's record too.
func (w *Wikipedia) keep(key string, pages []page) {
	data, _ := json.Marshal(kept{CacheFormat, pages})
	_ = os.MkdirAll(w.Cache, 0o755)
	_ = atomicfile.Write(w.pathOf(key), data)
}
