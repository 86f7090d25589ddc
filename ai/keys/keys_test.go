package keys_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"stiny/ai/keys"
)

func TestTheEnvironmentOutranksTheKeyring(t *testing.T) {
	keyring.MockInit()
	for _, step := range []struct {
		stored, variable, want string
		source                 keys.Source
	}{
		{"", "", "", keys.Nowhere},
		{" kept\r\n", " ", "kept", keys.Keyring},
		{"kept", "set\r\n", "set", keys.Environment},
		{"", "", "", keys.Nowhere},
	} {
		t.Setenv(string(keys.Gemini), step.variable)
		err := keys.Gemini.Store(step.stored)
		if key, source := keys.Gemini.Find(); err != nil || key != step.want || source != step.source {
			t.Errorf("%+v: got %q from %q, %v", step, key, source, err)
		}
	}
}

func TestWithNoKeyringTheVariableIsNamed(t *testing.T) {
	keyring.MockInitWithError(errors.New("no service"))
	if err := keys.OpenAI.Store("planted"); err == nil || !strings.Contains(err.Error(), "set OPENAI_API_KEY") || strings.Contains(err.Error(), "planted") {
		t.Errorf("got %v", err)
	}
}
