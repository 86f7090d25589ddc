// Package keys finds API keys: in the environment, or else in the system's
// keyring. They are written nowhere else.
package keys

import (
	"errors"
	"os"
	"strings"
	"sync"

	"github.com/zalando/go-keyring"

	"stiny/engine/fault"
)

const service = "stiny"

// Name is the variable that holds a key, and its entry in the keyring.
type Name string

// Source is where a key was found.
type Source string

// The sources.
const (
	Nowhere     Source = ""
	Environment Source = "the environment"
	Keyring     Source = "the keyring"
	Memory      Source = "this window's memory"
)

// held has the keys that were pasted where there is no keyring.
var held = struct {
	sync.Mutex
	keys map[Name]string
}{keys: map[Name]string{}}

// Hold keeps a key until the process ends.
func (n Name) Hold(key string) {
	held.Lock()
	defer held.Unlock()
	held.keys[n] = strings.TrimSpace(key)
}

func (n Name) heldKey() string {
	held.Lock()
	defer held.Unlock()
	return held.keys[n]
}

// Find returns a key, or nothing.
func (n Name) Find() (string, Source) {
	if n == "" {
		return "", Nowhere
	}
	if key := strings.TrimSpace(os.Getenv(string(n))); key != "" {
		return key, Environment
	}
	if key := n.heldKey(); key != "" {
		return key, Memory
	}
	if key, err := keyring.Get(service, string(n)); err == nil {
		return key, Keyring
	}
	return "", Nowhere
}

// Store puts a key in the keyring. An empty one is removed.
func (n Name) Store(key string) error {
	n.Hold("")
	key = strings.TrimSpace(key)
	var err error
	if key == "" {
		err = keyring.Delete(service, string(n))
	} else {
		err = keyring.Set(service, string(n), key)
	}
	if err != nil && !errors.Is(err, keyring.ErrNotFound) {
		return fault.New("the system's keyring cannot be used (%w); set %s in the environment instead", err, n)
	}
	return nil
}
