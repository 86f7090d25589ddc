package builtin

import (
	_ "embed"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"stiny/assets/builtin/figure"
	"stiny/engine"
)

//go:embed looks.toml
var looksFile []byte

// Looks gives each character's built-in look. Read only.
var Looks = sync.OnceValue(func() (looks map[engine.SeatID]figure.Look) {
	must(toml.Unmarshal(looksFile, &looks))
	return looks
})
