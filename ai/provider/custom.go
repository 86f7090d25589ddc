package provider

import (
	"regexp"
	"slices"
	"strings"

	"stiny/ai/keys"
	"stiny/ai/llm"
	"stiny/engine/fault"
)

// Custom is a [[provider]] of the settings.
type Custom struct {
	Name Name     `toml:"name"`
	Kind Protocol `toml:"kind"`
	URL  string   `toml:"url"`
	// KeyVariable names the key's variable and its entry in the keyring. It is empty for a server that takes none.
	KeyVariable keys.Name `toml:"key_env,omitempty"`
	Free        *bool     `toml:"free,omitempty"`
}

var (
	validName     = regexp.MustCompile(`^[a-z0-9][a-z0-9_.-]{0,39}$`)
	validVariable = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]{0,63}$`)
	// reservedNames stand before the colon of players that are not models.
	reservedNames = []Name{"bot", "human", "mcp"}
)

// Valid reports whether a provider could have this name.
func (n Name) Valid() bool {
	return validName.MatchString(string(n)) && !slices.Contains(reservedNames, n)
}

// With returns the built-in providers and the user's own. An entry with a built-in name takes that
// provider's place, and is sent only the key that it names itself.
func With(entries []Custom) (Table, error) {
	table := BuiltIn()
	for _, entry := range entries {
		p, err := entry.provider()
		if err != nil {
			return nil, fault.New("the [[provider]] %q %w", entry.Name, err)
		}
		i := table.index(p.Name)
		if i < 0 {
			table = append(table, p)
			continue
		}
		if table[i].Custom {
			return nil, fault.New("two [[provider]] entries are called %q; give each its own name", p.Name)
		}
		table[i] = p
	}
	return table, nil
}

func (c Custom) provider() (Provider, error) {
	name := Name(strings.ToLower(strings.TrimSpace(string(c.Name))))
	kind := Protocol(strings.ToLower(strings.TrimSpace(string(c.Kind))))
	p := Provider{Name: name, Title: string(name), Protocol: kind}
	if known, err := builtIn.Find(name); err == nil && known.Protocol == kind {
		p = known
	}
	p.Custom = true
	p.URLVariable = ""
	p.URL = strings.TrimSpace(c.URL)
	p.Key = keys.Name(strings.TrimSpace(string(c.KeyVariable)))
	if c.Free != nil {
		p.Free = *c.Free
	}

	if !name.Valid() {
		return p, fault.New("needs a name of up to 40 letters, digits and dashes, other than %v", reservedNames)
	}
	if !slices.Contains(Protocols, kind) {
		return p, fault.New("needs a kind, one of %v", Protocols)
	}
	if p.URL == "" || !llm.IsWebAddress(p.address()) {
		return p, fault.New("needs a url like %q", "http://127.0.0.1:8080/v1")
	}
	// The value is not shown, since it may be the key itself.
	if p.Key != "" && (!validVariable.MatchString(string(p.Key)) || looksLikeKey(p.Key)) {
		const notAVariable = "needs the name of a variable in key_env, such as MY_API_KEY, and not the key"
		return p, fault.New("%s; `stiny key %s` then stores the key", fault.New(notAVariable), name)
	}
	return p, nil
}

// looksLikeKey is true of a long word that mixes small letters and digits, as keys do and the names of variables do not.
func looksLikeKey(name keys.Name) bool {
	const longestLikelyName = 28
	text := string(name)
	return len(text) > longestLikelyName && strings.ToUpper(text) != text && strings.ContainsAny(text, "0123456789")
}
