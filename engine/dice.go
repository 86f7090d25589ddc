package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
)

// Seed decides everything random in a match. It is a secret from the players.
type Seed uint64

// Dice are random numbers that follow from a seed.
type Dice = *rand.Rand

// Derive returns an unrelated seed for one purpose, from which s cannot be
// read back.
func (s Seed) Derive(purpose string) Seed {
	seedBytes := binary.BigEndian.AppendUint64(nil, uint64(s))
	sum := sha256.Sum256(append(seedBytes, purpose...))
	return Seed(binary.BigEndian.Uint64(sum[:]))
}

// Dice returns the random numbers for one purpose in one turn. Nothing is
// carried between turns, so a resumed match rolls what an unbroken one would.
func (s Seed) Dice(purpose string, turn int) Dice {
	derived := s.Derive(purpose)
	return rand.New(rand.NewPCG(uint64(derived), uint64(turn)))
}

// For returns a player's own seed.
func (s Seed) For(seat SeatID) Seed { return s.Derive("player " + string(seat)) }
