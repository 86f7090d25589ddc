package district

import (
	"crypto/sha256"
	"maps"
	"sync"
	"weak"
)

type digest [sha256.Size]byte

// shared has the districts that someone still holds, by the digest of what they were decoded from.
var shared = struct {
	sync.Mutex
	districts map[digest]weak.Pointer[District]
}{districts: map[digest]weak.Pointer[District]{}}

// DecodeShared is [Decode], but returns the same district for the same data, for as long as anyone holds it. An installed map and
// all the runs on it then take the memory of one, and the time of one to decode.
func DecodeShared(data []byte) (*District, error) {
	key := digest(sha256.Sum256(data))
	shared.Lock()
	defer shared.Unlock()
	if d := shared.districts[key].Value(); d != nil {
		return d, nil
	}
	d, err := Decode(data)
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(shared.districts, func(_ digest, held weak.Pointer[District]) bool { return held.Value() == nil })
	shared.districts[key] = weak.Make(d)
	return d, nil
}
