package stage

import (
	"image"
	"maps"
	"runtime"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/sync/errgroup"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/scene/actor"
	"stiny/scene/gl"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// portraitSide is enough for a small portrait on a dense screen.
const portraitSide = 160

// Cast is the people who have been loaded. Screens read it from another goroutine, so it is never changed, only replaced.
type Cast map[engine.SeatID]*Member

// Member is one of the cast.
type Member struct {
	*actor.Person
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

// castAs loads those of some seats who are not yet loaded in their costumes, in place of any others.
func (s *Stage) castAs(seats []engine.Seat, costumeOf func(engine.Seat) costume) (Cast, error) {
	if err := s.loadCast(seats, costumeOf); err != nil {
		return nil, err
	}
	for _, member := range s.cast {
		if member.Portrait == nil {
			// Portraits have programs of their own.
			return s.cast, s.Renderer.Briefly(s.takePortraits)
		}
	}
	return s.cast, nil
}

// loadCast leaves them without portraits. It draws nothing, and uses no set.
func (s *Stage) loadCast(seats []engine.Seat, costumeOf func(engine.Seat) costume) error {
	isMissing := func(seat engine.Seat) bool {
		member := s.cast[seat.ID]
		return member == nil || member.costume != costumeOf(seat)
	}
	if !slices.ContainsFunc(seats, isMissing) {
		return nil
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
		return err
	}
	for i, member := range members {
		s.cast = s.cast.with(missing[i].ID, member)
	}
	return nil
}

// takePortraits gives one to each member who has none.
func (s *Stage) takePortraits() (err error) {
	for _, seat := range slices.Sorted(maps.Keys(s.cast)) {
		if member := s.cast[seat]; member.Portrait == nil {
			if member.Portrait, err = s.smallPortrait(seat, member.Person); err != nil {
				return err
			}
		}
	}
	return nil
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

// Portrait draws a head and shoulders.
func (s *Stage) Portrait(person *actor.Person, size image.Point, controls face.Controls, quality render.Quality) (*image.RGBA, error) {
	return s.drawInStudio(person.Portrait(size, controls), quality)
}

// smallPortrait is for lists. One who has a signature colour is shown closer and in front of it, to be known at any size.
func (s *Stage) smallPortrait(seat engine.SeatID, person *actor.Person) (*image.RGBA, error) {
	frame := person.Portrait(image.Pt(portraitSide, portraitSide), face.Controls{})
	if signature := builtin.Looks()[seat].Signature; signature != 0 {
		const distance, behind = 0.56, 1.2
		frame.Camera.Distance = distance
		middle := frame.Camera.Target.Add(frame.Camera.Target.Sub(frame.Camera.Eye()).Mul(behind / distance))
		across, upward := frame.Camera.Right(), mgl32.Vec3{0, 1, 0}
		low, high := middle.Sub(upward), middle.Add(upward)
		paint := render.SolidPaint{Color: mesh.RGB(uint32(signature))}.Pack()
		frame.Props.Face(paint, low.Sub(across), low.Add(across), high.Add(across), high.Sub(across))
	}
	return s.drawInStudio(frame, render.High)
}

func (s *Stage) drawInStudio(frame *render.Frame, quality render.Quality) (*image.RGBA, error) {
	frame.Quality = quality
	frame.Still = true
	if err := s.InStudio(frame); err != nil {
		return nil, err
	}
	img := image.NewRGBA(image.Rectangle{Max: frame.Size})
	_, err := s.Renderer.Draw(frame, img)
	return img, err
}

// Guest is a model that is only being looked at. Its rig is nil unless it is human.
type Guest struct {
	actor.Person
	Problem error

	model *model.Model
}

// Guest loads a model, in place of the last.
func (s *Stage) Guest(m *model.Model, movesLike engine.SeatID) *Guest {
	if s.guest != nil && s.guest.model == m {
		return s.guest
	}
	if s.guest != nil && s.guest.Body != nil {
		s.guest.Body.Free()
	}
	s.guest = &Guest{model: m}
	s.guest.Rig, _ = humanoid.NewRig(m)
	if s.guest.Rig != nil {
		s.guest.Face = face.NewRig(m, s.guest.Rig)
	}
	s.guest.Body, s.guest.Problem = s.Renderer.LoadBody(m, s.guest.Face)
	s.guest.Clips = s.clips.Of(movesLike)
	return s.guest
}
