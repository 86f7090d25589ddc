// Package voice puts what a guest means into their own words. A statement or a remark goes in, and a line comes out.
package voice

import (
	"stiny/engine"
	"stiny/engine/castle"
)

// Speaker is a guest about to speak in one round.
type Speaker struct {
	Situation *castle.Situation
	Language  engine.Language
	// Memories are the guest's own, so that nothing they have said or heard is said again.
	Memories []engine.Memory
}

// Statement words one. The words never depend on the guest's role, or on whether the grounds are true.
func (s *Speaker) Statement(statement castle.Statement) string {
	return string(statement.Verb) + " " + string(statement.About) + " " + statement.Grounds.String()
}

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

// Remark words one.
func (s *Speaker) Remark(remark Remark, about engine.SeatID) string {
	return string(remark) + " " + string(about)
}
