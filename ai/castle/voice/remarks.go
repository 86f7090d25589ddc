package voice

import (
	"stiny/ai/castle/phrase"
	"stiny/engine"
)

// Remark is something said that makes no statement.
type Remark string

// The remarks. Those from Suspecting on are about a guest.
const (
	// Greeting is for the first morning, Mourning for one with an empty chair, and Relief for one with none.
	Greeting Remark = "greeting"
	Mourning Remark = "mourning"
	Relief   Remark = "relief"
	// Farewell is last words that accuse nobody.
	Farewell Remark = "farewell"
	// Ending and GoingOn go with the pouches at the fire.
	Ending  Remark = "ending"
	GoingOn Remark = "going_on"

	// Suspecting and Gloating are for the diaries of the faithful and of a traitor, and Shielding for that of the shield's holder.
	Suspecting Remark = "suspecting"
	Gloating   Remark = "gloating"
	Shielding  Remark = "shielding"
	// Believing is a keyholder's choice between two clues.
	Believing Remark = "believing"
	// Plotting is whispered to a fellow traitor, about whom to turn the table on.
	Plotting Remark = "plotting"
	// Dangerous and Trusted are reasons for a victim. Agreeing holds to one's own choice, and Yielding gives it up for a fellow's.
	Dangerous Remark = "dangerous"
	Trusted   Remark = "trusted"
	Agreeing  Remark = "agreeing"
	Yielding  Remark = "yielding"
	// Sending is about the traitor who is to walk, who may be the speaker.
	Sending Remark = "sending"
)

// Remark words one. It is empty for a remark that must be about a guest, and is about nobody.
func (s *Speaker) Remark(remark Remark, about engine.SeatID) string {
	s.prepare()
	line := s.choose(purpose(remark), phrase.Sentence{Who: s.guest(about)})
	return s.say(line, "")
}
