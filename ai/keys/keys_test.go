package keys_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"stiny/ai/keys"
)

const name keys.Name = "SOME_API_KEY"

func TestTheEnvironmentOutranksTheKeyring(t *testing.T) {
	keyring.MockInit()
	for _, step := range []struct {
		stored, variable, want string
		source                 keys.Source
	}{
		{source: keys.Nowhere},
		{stored: " kept\r\n", variable: " ", want: "kept", source: keys.Keyring},
		{stored: "kept", variable: "set\r\n", want: "set", source: keys.Environment},
		{source: keys.Nowhere},
	} {
		t.Setenv(string(name), step.variable)
		err := name.Store(step.stored)
		if key, source := name.Find(); err != nil || key != step.want || source != step.source {
			t.Errorf("%+v: got %q from %q, %v", step, key, source, err)
		}
	}
}

func TestWithNoKeyringTheVariableIsNamed(t *testing.T) {
	keyring.MockInitWithError(errors.New("no service"))
	err := name.Store("planted")
	if err == nil || !strings.Contains(err.Error(), "set SOME_API_KEY") || strings.Contains(err.Error(), "planted") {
		t.Errorf("got %v", err)
	}
}

func TestAHeldKeyLastsUntilAnotherIsStored(t *testing.T) {
	keyring.MockInit()
	t.Setenv(string(name), "")
	name.Hold(" pasted\n")
	if key, source := name.Find(); key != "pasted" || source != keys.Memory {
		t.Errorf("got %q from %q", key, source)
	}
	err := name.Store("")
	if key, _ := name.Find(); err != nil || key != "" {
		t.Errorf("after removing it: %q, %v", key, err)
	}
}
