package stage

import (
	"image"
	"math"
	"testing"

	"golang.org/x/image/draw"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/wardrobe"
	"stiny/engine/castle"
	"stiny/tools/testenv"
)

// portraitDistance is the mean distance between the colours of two portraits, from 0 to 441, at the size and in the disc of a list.
func portraitDistance(a, b *image.RGBA) float64 {
	const side = 34
	var small [2]*image.RGBA
	for i, portrait := range []*image.RGBA{a, b} {
		small[i] = image.NewRGBA(image.Rect(0, 0, side, side))
		draw.BiLinear.Scale(small[i], small[i].Rect, portrait, portrait.Rect, draw.Src, nil)
	}
	var sum, count float64
	for y := range side {
		for x := range side {
			if math.Hypot(float64(x)-side/2, float64(y)-side/2) < side/2 {
				p, q := small[0].RGBAAt(x, y), small[1].RGBAAt(x, y)
				sum += math.Hypot(math.Hypot(float64(p.R)-float64(q.R), float64(p.G)-float64(q.G)), float64(p.B)-float64(q.B))
				count++
			}
		}
	}
	return sum / count
}

func TestNoTwoOfTheCastlesPeopleLookAlikeInASmallPortrait(t *testing.T) {
	const least = 60
	s, err := New(content.Home(t.TempDir()))
	if err != nil {
		testenv.Lack(t, "OpenGL 3.3: "+err.Error())
	}
	defer s.Close()
	people := append(castle.Cast(), castle.Aurelian, castle.Bruno)
	before := testenv.Must(s.Cast(people))
	if err := s.TakePortraits(); err != nil {
		t.Fatal(err)
	}
	cast := testenv.Must(s.Cast(people))
	if !before.LacksPortraits() || cast.LacksPortraits() {
		t.Fatal("portraits must be taken only when asked for, and leave the cast that a screen has as it was")
	}
	for i, one := range people {
		for _, other := range people[:i] {
			if distance := portraitDistance(cast[one.ID].Portrait, cast[other.ID].Portrait); distance < least {
				t.Errorf("%s and %s are only %.0f apart", one.Name, other.Name, distance)
			}
		}
	}
}

func TestAGuestOfTheOtherSexGetsAnotherBodyUnlessTheUserChoseOne(t *testing.T) {
	s := &Stage{home: content.Home(t.TempDir())}
	looks := builtin.Looks()
	for _, guest := range castle.Guests {
		changed := costume{outfit: wardrobe.Everyday, otherSex: true}.on(guest.ID)
		lender, isKnown := looks[content.Opposite(guest.ID)]
		fits := looks[guest.ID].Woman == guest.Woman && changed.Woman != guest.Woman && lender.Woman == changed.Woman
		if !isKnown || !fits || changed.Woman && changed.Beard || changed.Coat != looks[guest.ID].Coat {
			t.Errorf("%s becomes %+v", guest.Name, changed)
		}
	}
	if err := s.home.Cast("marek", looks["hugo"].Model()); err != nil {
		t.Fatal(err)
	}
	chosen := s.home.CharacterOfOtherSex("marek")
	dressed := testenv.Must(s.dressed("marek", chosen, costume{outfit: wardrobe.Everyday, otherSex: true}))
	if chosen.Tier != content.Chosen || dressed != chosen.Model {
		t.Errorf("the user's own model was passed over or changed; the tier is %s", chosen.Tier)
	}
}
