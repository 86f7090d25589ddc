package stage

import (
	"cmp"
	"image"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/scene/actor"
	"stiny/scene/gl"
	"stiny/scene/render"
)

// portraitSide is enough for a small portrait on a dense screen.
const portraitSide = 160

// Cast is the people who have been loaded. It is never changed, only replaced.
type Cast map[engine.SeatID]*Member

// Member is one of the cast.
type Member struct {
	*actor.Person
	Portrait  *image.RGBA
	Tier      content.Tier
	Origin    model.Origin
	Triangles int
	// Problem says why a better model was passed over, if one was.
	Problem error
}

// Cast loads those of some seats who are not loaded yet, in place of any others.
func (s *Stage) Cast(seats []engine.Seat) (Cast, error) {
	if !slices.ContainsFunc(seats, func(seat engine.Seat) bool { return s.cast[seat.ID] == nil }) {
		return s.cast, nil
	}
	s.dismiss(seats)
	// Decoding textures leaves far more garbage than a match ever makes.
	defer gl.ReturnMemory()
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	loaded := make([]*Member, len(seats))
	for i, seat := range seats {
		if s.cast[seat.ID] == nil {
			group.Go(func() (err error) {
				loaded[i], err = s.load(seat.ID)
				return err
			})
		}
	}
	err := group.Wait()
	for i, member := range loaded {
		if member != nil && err == nil {
			member.Portrait, err = s.Portrait(member.Person, image.Pt(portraitSide, portraitSide))
			s.cast = with(s.cast, seats[i].ID, member)
		}
	}
	return s.cast, err
}

func with(cast Cast, seat engine.SeatID, member *Member) Cast {
	changed := Cast{}
	maps.Copy(changed, cast)
	changed[seat] = member
	return changed
}

// load falls back on the built-in figure if a model cannot be drawn.
func (s *Stage) load(seat engine.SeatID) (*Member, error) {
	c, clips := s.home.Character(seat), s.home.Clips(seat)
	person, err := actor.NewPerson(s.Renderer, c.Model, clips)
	if err != nil && c.Tier != content.BuiltIn {
		c = content.Character{Model: builtin.Looks()[seat].Model(), Tier: content.BuiltIn, Problem: err}
		person, err = actor.NewPerson(s.Renderer, c.Model, clips)
	}
	return &Member{Person: person, Tier: c.Tier, Origin: c.Model.Origin, Triangles: c.Model.Triangles(), Problem: c.Problem}, err
}

// ReloadCast forgets the people, so that they are loaded from what is installed now.
func (s *Stage) ReloadCast() { s.dismiss(nil) }

func (s *Stage) dismiss(except []engine.Seat) {
	kept := Cast{}
	for id, member := range s.cast {
		if slices.ContainsFunc(except, func(seat engine.Seat) bool { return seat.ID == id }) {
			kept[id] = member
			continue
		}
		member.Body.Free()
		delete(s.acting, id)
	}
	s.cast = kept
}

// Portrait draws a head and shoulders.
func (s *Stage) Portrait(person *actor.Person, size image.Point) (*image.RGBA, error) {
	frame, img := person.Portrait(size), image.NewRGBA(image.Rectangle{Max: size})
	if err := s.InStudio(frame); err != nil {
		return nil, err
	}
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
	s.guest.Body, s.guest.Problem = s.Renderer.LoadBody(m)
	s.guest.Clips = s.home.Clips(movesLike)
	return s.guest
}

type acting struct {
	actor.Animator
	clock float64
}

// Act moves a member of the cast on to a time in seconds, and adds them to a frame.
func (s *Stage) Act(frame *render.Frame, seat engine.SeatID, cue actor.Cue, clock float64) *render.Figure {
	const longestStep = 0.5
	a := cmp.Or(s.acting[seat], &acting{actor.Animator{Person: s.cast[seat].Person, Clock: float32(engine.Seed(0).Derive(string(seat)) % 97)}, clock})
	skeleton, place := a.Advance(cue, float32(min(max(clock-a.clock, 0), longestStep)))
	s.acting[seat], a.clock = a, clock
	if cue.Carrying {
		actor.Hold(&frame.Pieces, skeleton, place)
	}
	actor.Dress(&frame.Props, cue, skeleton, place)
	frame.Figures = append(frame.Figures, a.Person.Figure(frame, skeleton, place))
	return &frame.Figures[len(frame.Figures)-1]
}
