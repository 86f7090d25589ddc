package atelier

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/wardrobe"
	"stiny/engine"
	"stiny/game/stage"
	"stiny/scene/actor"
)

// Attire is what the one who is chosen, or a guest, tries on.
type Attire struct {
	// With no Outfit, the cast is as in everyday scenes, and a guest as it was made. A guest's outfit needs a rehearsal.
	Outfit wardrobe.Outfit
	// Cloak is the traitors', which only the cast can wear.
	Cloak bool
}

// fitting is a guest in someone's cut of an outfit.
type fitting struct {
	guest  *model.Model
	outfit wardrobe.Outfit
	seat   engine.SeatID
}

func (a Scene) loadCast(s *stage.Stage) (stage.Cast, error) {
	return s.TryOn(a.Seats(), a.Chosen, a.Outfit)
}

func (a Scene) loadGuest(s *stage.Stage) (*stage.Guest, error) {
	if a.Outfit == "" {
		return s.Guest(a.Guest, a.Chosen), nil
	}
	wanted := fitting{guest: a.Guest, outfit: a.Outfit, seat: a.Speaker()}
	if r := a.Rehearsal; r.fitting != wanted {
		dressed, err := wardrobe.Dress(wanted.guest, wanted.outfit, wanted.seat)
		if err != nil {
			return nil, err
		}
		r.fitting, r.dressedGuest = wanted, dressed
	}
	return s.Guest(a.Rehearsal.dressedGuest, a.Chosen), nil
}

// addCloak takes a picture whose only figure is the one who is chosen.
func (a Scene) addCloak(s *stage.Stage, p *stage.Picture) error {
	if !a.Cloak || a.Chosen == "" {
		return nil
	}
	return s.Cloak(&p.Frame, a.Chosen, &p.Frame.Figures[0])
}

// addCloakOverPose is addCloak for a whole figure, who may be on a stool.
func (a Scene) addCloakOverPose(s *stage.Stage, p *stage.Picture) error {
	onTheStool := []humanoid.ClipName{humanoid.Sit, humanoid.SitAtTable, humanoid.SitDown, humanoid.StandUp}
	if !a.Cloak || a.Chosen == "" || a.Guest != nil || !slices.Contains(onTheStool, a.Clip) {
		return a.addCloak(s, p)
	}
	who := subject{Person: p.Cast[a.Chosen].Person, seat: a.Chosen, place: standingAt(mgl32.Vec3{}, 0)}
	wearer := who.Figure(&p.Frame, actor.UnderSeatedCloak(a.pose(who)), who.place)
	wearer.Pixels = fullDetail
	return s.Cloak(&p.Frame, a.Chosen, &wearer)
}
