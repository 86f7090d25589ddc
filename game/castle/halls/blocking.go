package halls

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/scene/actor"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

// The heights of a face, in metres.
const (
	seatedFaceHeight   = 1.2
	standingFaceHeight = 1.6
)

// company adds the lord where he presides, and his servant at the gate or the door. They come last, and so can reach for a guest.
func (b *Beat) company() []engine.SeatID {
	company := slices.Clone(b.Present)
	if b.Place == keep.Hall || b.Phase == castle.Mission || b.Phase == castle.Fire || b.Subject == castle.Aurelian.ID {
		company = append(company, castle.Aurelian.ID)
	}
	if b.Place == keep.Hall || b.Place == keep.Courtyard {
		company = append(company, castle.Bruno.ID)
	}
	return company
}

// hasChair is true of someone who is in one, or stands before it.
func (b *Beat) hasChair(seat engine.SeatID) bool {
	isAway := b.parts[seat].spot != nil || seat == b.condemned
	return isGuest(seat) && !isAway && (b.Place == keep.Hall || b.Phase == castle.Confessional)
}

// sitsAt reports whether someone is on their chair, or on the way down to it, so many seconds into the beat.
func (b *Beat) sitsAt(seat engine.SeatID, seconds float32) bool {
	const firstMove = 0.15
	switch b.parts[seat].posture {
	case sitsDown:
		return b.hasChair(seat) && seconds > firstMove+hesitation(seat)
	case getsUp:
		return b.hasChair(seat) && seconds < firstMove
	}
	return b.hasChair(seat)
}

// hesitation is the seconds that a guest takes to act. No two neighbours take the same.
func hesitation(seat engine.SeatID) float32 {
	return 0.05 * float32(7*max(castle.ChairOf(seat), 0)%keep.Seats)
}

// whereabouts is where someone is so many seconds into the beat, and the way that they are going, if any.
func (b *Beat) whereabouts(seat engine.SeatID, seconds float32) (at, way mgl32.Vec3) {
	spot := b.spotOf(seat)
	if b.hasChair(seat) && !b.sitsAt(seat, seconds) {
		spot.At = spot.At.Add(mesh.Bearing(spot.Bearing).Mul(actor.BeforeSeat))
	}
	return b.parts[seat].route.after(spot.At, seconds)
}

// faceOf is about where someone's is, so many seconds into the beat.
func (b *Beat) faceOf(seat engine.SeatID, seconds float32) mgl32.Vec3 {
	at, _ := b.whereabouts(seat, seconds)
	if b.sitsAt(seat, seconds) {
		return mesh.Raised(at, seatedFaceHeight)
	}
	return mesh.Raised(at, standingFaceHeight*scaleOf(seat))
}

// scaleOf makes a giant of the servant.
func scaleOf(seat engine.SeatID) float32 {
	if seat == castle.Bruno.ID {
		return 1.24
	}
	return 1
}

// spotOf is where someone is as the beat begins.
func (b *Beat) spotOf(seat engine.SeatID) keep.Spot {
	switch spot := b.parts[seat].spot; {
	case spot != nil:
		return *spot
	case seat == castle.Bruno.ID:
		return b.servantsSpot()
	case seat == castle.Aurelian.ID:
		return b.lordsSpot()
	}
	return b.guestsSpot(seat)
}

func (b *Beat) servantsSpot() keep.Spot {
	if b.Place == keep.Hall {
		besideTheDoor := mgl32.Vec3{1.45, 0, -0.3}
		return keep.Spot{At: keep.Hall.Door().Add(besideTheDoor)}
	}
	return keep.Spot{At: keep.Gate}
}

func (b *Beat) lordsSpot() keep.Spot {
	const lordsSeat = -1
	switch {
	case b.Phase == castle.Fire:
		return keep.Dais
	case b.Phase == castle.Mission:
		return keep.BehindTheChest
	case b.condemned != "":
		return keep.BesideTheHead
	}
	return b.Place.Ring(lordsSeat, 2.9)
}

func (b *Beat) guestsSpot(seat engine.SeatID) keep.Spot {
	rank := slices.Index(b.Present, seat)
	switch {
	case seat == b.condemned:
		return keep.HeadOfTheTable
	case b.Place == keep.Hall:
		return keep.Chair(castle.ChairOf(seat))
	case b.Place == keep.Turret:
		return keep.TraitorSpot(rank, len(b.Present))
	case b.Phase == castle.Confessional:
		return keep.Desk
	case slices.Contains(b.atTheChest, seat):
		return keep.ByTheChest(slices.Index(b.atTheChest, seat))
	case b.Phase == castle.Mission:
		return keep.Bench(slices.Index(b.benchOrder(), seat))
	case b.Phase == castle.Fire:
		return keep.ByTheFire(rank, len(b.Present))
	case b.Subject == castle.Aurelian.ID:
		return b.Place.Ring(castle.ChairOf(seat), 2.4)
	}
	return b.Place.Huddle(rank)
}

// benchOrder puts each pair at one bench, and whoever has no partner after them.
func (b *Beat) benchOrder() []engine.SeatID {
	var paired, alone []engine.SeatID
	for _, pair := range b.View.Pairs {
		if len(pair.Workers) == 2 {
			paired = append(paired, pair.Workers...)
		}
	}
	for _, seat := range b.Present {
		if !slices.Contains(paired, seat) {
			alone = append(alone, seat)
		}
	}
	return slices.Concat(paired, alone)
}

// inTheHall seats those who are left.
func (r *round) inTheHall(kind Kind, phase castle.Phase) *Beat {
	return &Beat{Kind: kind, View: r.shown, Phase: phase, Place: keep.Hall, Present: r.shown.Record.StillIn}
}

// takeSeats has the company sit down, in the sight of a camera that has them all.
func (b *Beat) takeSeats() {
	b.castAll(part{posture: sitsDown})
	b.cutTo(0, b.wideCamera())
}

// turnedToward is a spot with a share of the turn that would have it face a point.
func turnedToward(spot keep.Spot, point mgl32.Vec3, share float32) *keep.Spot {
	spot.Bearing += share * turnTo(spot, point)
	return &spot
}

// turnTo is how far clockwise of a spot's bearing a point lies, in radians from -π to π.
func turnTo(spot keep.Spot, point mgl32.Vec3) float32 {
	ahead := mesh.Bearing(spot.Bearing)
	way := point.Sub(spot.At)
	return mesh.BearingOf(mgl32.Vec3{way.Dot(ahead.Cross(mesh.Up)), 0, -way.Dot(ahead)})
}
