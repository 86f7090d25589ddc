package engine

import (
	"crypto/sha256"
	"encoding/hex"
)

// Hash is a SHA-256 digest in hexadecimal.
type Hash string

// HashOf digests data.
func HashOf(data []byte) Hash {
	sum := sha256.Sum256(data)
	return Hash(hex.EncodeToString(sum[:]))
}
