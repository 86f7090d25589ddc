package prices

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"stiny/engine"
	"stiny/engine/atomicfile"
	"stiny/engine/fault"
	"stiny/engine/textfile"
)

// Load reads a fetched catalogue. It returns nil if there is none.
func Load(path string) (*Catalogue, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var c Catalogue
	err = json.Unmarshal(textfile.Decode(data), &c)
	if c.Format > Format {
		return nil, fault.New("%s has prices format %d, and this version reads format %d; update stiny", path, c.Format, Format)
	}
	if err != nil || c.Format != Format || !c.isValid() {
		return nil, fault.New("%s is damaged; fetch it again with `stiny price --refresh`, or remove it", path)
	}
	return &c, nil
}

// isValid holds a file to what [ReadSource] makes: one price for each model, low enough not to overflow a cost.
func (c *Catalogue) isValid() bool {
	for _, models := range c.Providers {
		for _, listing := range models {
			if len(listing.Tariff) != 1 {
				return false
			}
			p := listing.Tariff[0]
			if max(p.Input, p.Cached, p.CacheWrite, p.Output) > MostDollars*engine.Dollar {
				return false
			}
		}
	}
	return true
}

// Store writes the whole catalogue or nothing.
func (c *Catalogue) Store(path string) error {
	data, err := json.MarshalIndent(c, "", " ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(path, append(data, '\n'))
}
