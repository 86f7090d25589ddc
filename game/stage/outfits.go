package stage

import (
	"stiny/assets/builtin/figure"
	"stiny/assets/content"
	"stiny/assets/model"
	"stiny/assets/wardrobe"
	"stiny/engine"
	"stiny/scene/render"
)

// costume is what a scene asks someone to wear.
type costume struct {
	outfit wardrobe.Outfit
	// tried is true if the user asked to see it, so that even their own model is dressed.
	tried bool
	// otherSex is true of a woman in what is usually a man's seat, or the reverse.
	otherSex bool
}

// on returns a character's look in the costume.
func (c costume) on(seat engine.SeatID) figure.Look {
	look := c.outfit.On(seat)
	if c.otherSex {
		return look.OfOtherSex()
	}
	return look
}

// Cast is CastIn with everyone in everyday clothes.
func (s *Stage) Cast(seats []engine.Seat) (Cast, error) {
	return s.CastIn(seats, func(engine.Seat) wardrobe.Outfit { return wardrobe.Everyday })
}

// CastCompany is Cast for a match in which a user may have given some seats to the other sex.
func (s *Stage) CastCompany(seats []engine.Seat, isOfOtherSex func(engine.SeatID) bool) (Cast, error) {
	return s.castAs(seats, func(seat engine.Seat) costume {
		return costume{outfit: wardrobe.Everyday, otherSex: isOfOtherSex(seat.ID)}
	})
}

// CastIn loads those of some seats who are not yet loaded in their outfits, in place of any others.
// A model that the user chose stays as they made it, unless they have let it be dressed.
func (s *Stage) CastIn(seats []engine.Seat, outfitOf func(engine.Seat) wardrobe.Outfit) (Cast, error) {
	return s.castAs(seats, func(seat engine.Seat) costume { return costume{outfit: outfitOf(seat)} })
}

// TryOn is Cast with one person in an outfit, whoever made their model. With no outfit it is just Cast.
func (s *Stage) TryOn(seats []engine.Seat, who engine.SeatID, outfit wardrobe.Outfit) (Cast, error) {
	return s.castAs(seats, func(seat engine.Seat) costume {
		if seat.ID == who && outfit != "" {
			return costume{outfit: outfit, tried: true}
		}
		return costume{outfit: wardrobe.Everyday}
	})
}

// dressed returns a character's model in a costume.
func (s *Stage) dressed(seat engine.SeatID, character content.Character, c costume) (*model.Model, error) {
	switch {
	case character.Tier == content.BuiltIn && (c.outfit == wardrobe.AsMade || c.outfit == wardrobe.Everyday):
		return character.Model, nil
	case character.Tier == content.BuiltIn:
		return c.on(seat).Model(), nil
	case character.Tier == content.Chosen && !c.tried && !s.home.MayDress(seat):
		return character.Model, nil
	case character.Tier != content.Chosen && c.on(seat).Signature != 0:
		return wardrobe.Portray(character.Model, c.outfit, c.on(seat))
	}
	return wardrobe.Dress(character.Model, c.outfit, seat)
}

// Cloak adds a traitor's cloak over the figure of a member of the cast, and lights it alike. The figure must not be changed afterwards.
func (s *Stage) Cloak(frame *render.Frame, seat engine.SeatID, wearer *render.Figure) error {
	member := s.cast[seat]
	if member.cloak == nil {
		dressed, err := member.redress()
		if err != nil {
			return err
		}
		cloak, err := wardrobe.Cloak(dressed)
		if err != nil {
			return err
		}
		member.cloak, err = s.Renderer.LoadBody(cloak, nil)
		if err != nil {
			return err
		}
	}
	cloak := *wearer
	cloak.Body = member.cloak
	cloak.Face = nil
	frame.Figures = append(frame.Figures, cloak)
	return nil
}

func (m *Member) free() {
	m.Body.Free()
	if m.cloak != nil {
		m.cloak.Free()
	}
}
