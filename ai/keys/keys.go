// Package keys finds API keys: in the environment, or else in the system's
// keyring. They are written nowhere else.
package keys

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/zalando/go-keyring"
)

const service = "stiny"

// Name is the variable that holds a key, and its entry in the keyring.
type Name string

// The keys.
const (
	Gemini Name = "GEMINI_API_KEY"
	OpenAI Name = "OPENAI_API_KEY"
)

// Source is where a key was found.
type Source string

// The sources.
const (
	Nowhere     Source = ""
	Environment Source = "the environment"
	Keyring     Source = "the keyring"
)

// Find returns a key, or nothing.
func (n Name) Find() (string, Source) {
	if key := strings.TrimSpace(os.Getenv(string(n))); key != "" {
		return key, Environment
	}
	if key, err := keyring.Get(service, string(n)); err == nil {
		return key, Keyring
	}
	return "", Nowhere
}

// Store puts a key in the keyring. An empty one is removed.
func (n Name) Store(key string) (err error) {
	if key = strings.TrimSpace(key); key == "" {
		err = keyring.Delete(service, string(n))
	} else {
		err = keyring.Set(service, string(n), key)
	}
	if err != nil && !errors.Is(err, keyring.ErrNotFound) {
		return fmt.Errorf("the system's keyring cannot be used (%w); set %s in the environment instead", err, n)
	}
	return nil
}
