package record

import (
	"fmt"
	"strings"
	"testing"

	"stiny/engine"
)

func TestSchemasComeBackWholeAndShareTheirParts(t *testing.T) {
	const shared = `{"type":"string","enum":["a \"}{\\","the same words in every turn"]}`
	var written writtenSchemas
	read := readSchemas{}
	stored := ""
	for _, target := range []string{"east", "west", "east"} {
		schema := fmt.Sprintf(`{"anyOf":[%s,{"enum":[%q]}],"properties":{"message":%[1]s}}`, shared, target)
		calls := []engine.Call{{Schema: []byte(schema)}, {}, {Schema: []byte(schema)}}
		line, spelled, err := written.abridge(calls)
		if err != nil || string(calls[0].Schema) != schema {
			t.Fatalf("the caller's schema has become %s (%v)", calls[0].Schema, err)
		}
		written.note(spelled)
		stored += string(line[0].Schema) + string(line[2].Schema)
		err = read.restore(line)
		if err != nil || string(line[0].Schema) != schema || line[1].Schema != nil || string(line[2].Schema) != schema {
			t.Errorf("got %s and %s (%v)", line[0].Schema, line[2].Schema, err)
		}
	}
	if strings.Count(stored, shared) != 1 {
		t.Errorf("the record has %s", stored)
	}
}

func TestASchemaThatIsLostOrGrowsWithoutEndIsRefused(t *testing.T) {
	read := readSchemas{}
	if err := read.restore([]engine.Call{{Schema: []byte(`{"items":{"$same":"0123456789ab"}}`)}}); err == nil {
		t.Error("a reference to nothing was taken")
	}
	calls := []engine.Call{{Schema: []byte(`{"enum":["` + strings.Repeat("x", 1000) + `"]}`)}}
	for range 12 {
		if read.restore(calls) != nil {
			return
		}
		calls[0].Schema = fmt.Appendf(nil, `{"anyOf":[{"$same":%q},{"$same":%[1]q}]}`, referenceTo(calls[0].Schema))
	}
	t.Error("a schema was doubled to megabytes")
}
