package stage

import (
	"image"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"stiny/assets/content"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/scene/actor"
	"stiny/scene/gl"
	"stiny/scene/render"
)

// Cast is the people who have been loaded. Screens read it from another goroutine, so it is never changed, only replaced.
type Cast map[engine.SeatID]*Member

// Member is one of the cast.
type Member struct {
	*actor.Person
	// Portrait is nil until [Stage.TakePortraits].
	Portrait  *image.RGBA
	Tier      content.Tier
	Origin    model.Origin
	Triangles int
	// Warnings say what of the model's file is left out.
	Warnings []string
	// Problem says why a better model was passed over, if one was.
	Problem error

	// Only the stage touches these. The model is too large to keep, so redress makes it again. The cloak is nil until it is worn.
	costume costume
	redress func() (*model.Model, error)
	cloak   *render.Body
}

// castAs loads those of some seats who are not yet loaded in their costumes, in place of any others. It uses no set.
func (s *Stage) castAs(seats []engine.Seat, costumeOf func(engine.Seat) costume) (Cast, error) {
	isMissing := func(seat engine.Seat) bool {
		member := s.cast[seat.ID]
		return member == nil || member.costume != costumeOf(seat)
	}
	if !slices.ContainsFunc(seats, isMissing) {
		return s.cast, nil
	}
	var missing, ready []engine.Seat
	for _, seat := range seats {
		if isMissing(seat) {
			missing = append(missing, seat)
		} else {
			ready = append(ready, seat)
		}
	}
	s.dismissAllBut(ready)
	// Decoding textures leaves far more garbage than a match ever makes.
	defer gl.ReturnMemory()
	members, err := s.loadAll(missing, costumeOf)
	if err != nil {
		return nil, err
	}
	for i, member := range members {
		s.cast = s.cast.with(missing[i].ID, member)
	}
	return s.cast, nil
}

func (c Cast) with(seat engine.SeatID, member *Member) Cast {
	changed := Cast{}
	maps.Copy(changed, c)
	changed[seat] = member
	return changed
}

// loadAll uses every core, and returns the members in the order of the seats.
func (s *Stage) loadAll(seats []engine.Seat, costumeOf func(engine.Seat) costume) ([]*Member, error) {
	members := make([]*Member, len(seats))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, seat := range seats {
		group.Go(func() (err error) {
			members[i], err = s.load(seat.ID, costumeOf(seat))
			return err
		})
	}
	return members, group.Wait()
}

// load falls back on the built-in figure if a model cannot be drawn.
func (s *Stage) load(seat engine.SeatID, c costume) (*Member, error) {
	find := s.home.Character
	if c.otherSex {
		find = s.home.CharacterOfOtherSex
	}
	member, err := s.loadCharacter(seat, find, c)
	if err == nil {
		return member, nil
	}
	findBuiltIn := func(engine.SeatID) content.Character {
		return content.Character{Model: c.on(seat).Model(), Tier: content.BuiltIn, Problem: err}
	}
	return s.loadCharacter(seat, findBuiltIn, c)
}

func (s *Stage) loadCharacter(seat engine.SeatID, find func(engine.SeatID) content.Character, c costume) (*Member, error) {
	character := find(seat)
	dressed, err := s.dressed(seat, character, c)
	if err != nil {
		return nil, err
	}
	movesLike := seat
	if c.otherSex {
		movesLike = content.Opposite(seat)
	}
	person, err := actor.NewPerson(s.Renderer, dressed, s.clips.Of(movesLike))
	if err != nil {
		return nil, err
	}
	return &Member{
		Person:    person,
		Tier:      character.Tier,
		Origin:    character.Model.Origin,
		Triangles: character.Model.Triangles(),
		Warnings:  character.Model.Warnings,
		Problem:   character.Problem,
		costume:   c,
		redress:   func() (*model.Model, error) { return s.dressed(seat, find(seat), c) },
	}, nil
}

// ReloadCast forgets the people, so that they are loaded from what is installed now.
func (s *Stage) ReloadCast() {
	s.dismissAllBut(nil)
	s.clips = s.home.ClipShelf()
}

func (s *Stage) dismissAllBut(seats []engine.Seat) {
	kept := Cast{}
	for id, member := range s.cast {
		if slices.ContainsFunc(seats, func(seat engine.Seat) bool { return seat.ID == id }) {
			kept[id] = member
			continue
		}
		member.free()
		delete(s.performances, id)
	}
	s.cast = kept
}
