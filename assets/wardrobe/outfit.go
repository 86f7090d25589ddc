// Package wardrobe dresses any human model. A model and an outfit go in, and a dressed copy comes out.
//
// The model is posed with its arms a little out, and its mesh is measured. Clothes are cut to those measures and bound to its own bones.
// Then all that they cover is taken away, which leaves the head and the hands, and what meets a collar, a cuff or a hat is tucked under it.
package wardrobe

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"stiny/assets/builtin"
	"stiny/assets/builtin/figure"
	"stiny/engine"
)

// Outfit says what someone is dressed as. Each person has their own cut of each.
type Outfit string

// The outfits.
const (
	// AsMade leaves a model alone.
	AsMade Outfit = "as_made"
	// Everyday is the character's own clothes, as their built-in figure has them. [Dress] leaves out the hat.
	Everyday Outfit = "everyday"
	// Detective is a pale trench coat, and a hat with a brim.
	Detective Outfit = "detective"
	// Shadow is a dark short coat, a scarf and a cap.
	Shadow Outfit = "shadow"
)

// Outfits lists them.
var Outfits = []Outfit{AsMade, Everyday, Detective, Shadow}

//go:embed outfits.toml
var outfitsFile []byte

// cut is one version of an outfit.
type cut struct {
	Wearers []engine.SeatID
	figure.Clothes
}

var cuts = sync.OnceValue(func() (cuts map[Outfit][]cut) {
	if err := toml.Unmarshal(outfitsFile, &cuts); err != nil {
		panic(err)
	}
	return cuts
})

// On returns a character's built-in look in the outfit. One whom no cut names gets one by their own name.
func (o Outfit) On(seat engine.SeatID) figure.Look {
	look := builtin.Looks()[seat]
	choice := cuts()[o]
	if look.Height == 0 {
		// A stranger has no look of their own.
		look.Clothes = cuts()[Shadow][0].Clothes
	}
	if len(choice) == 0 {
		return look
	}
	chosen := slices.IndexFunc(choice, func(c cut) bool { return slices.Contains(c.Wearers, seat) })
	if chosen < 0 {
		chosen = int(uint64(engine.Seed(0).Derive(string(seat))) % uint64(len(choice)))
	}
	look.Clothes = choice[chosen].Clothes
	return look
}
