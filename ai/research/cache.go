package research

import (
	"encoding/json"
	"os"
	"path/filepath"

	"stiny/engine"
	"stiny/engine/atomicfile"
)

// CacheFormat is the version of a cached answer.
const CacheFormat = 1

type cacheFile struct {
	Format int    `json:"format"`
	Pages  []page `json:"pages"`
}

func (w *Wikipedia) cachePath(key string) string {
	return filepath.Join(w.Cache, string(engine.HashOf([]byte(key)))+".json")
}

// readCache passes over a file that it cannot read, whose answer is then fetched again.
func (w *Wikipedia) readCache(key string) ([]page, bool) {
	var file cacheFile
	data, _ := os.ReadFile(w.cachePath(key))
	err := json.Unmarshal(data, &file)
	return file.Pages, err == nil && file.Format == CacheFormat
}

// writeCache may fail unnoticed, since the answer is in the run's record too.
func (w *Wikipedia) writeCache(key string, pages []page) {
	data, _ := json.Marshal(cacheFile{Format: CacheFormat, Pages: pages})
	_ = os.MkdirAll(w.Cache, 0o755)
	_ = atomicfile.Write(w.cachePath(key), data)
}
