package agent

import (
	"encoding/json"
	"strings"
)

// Fields is some keys and values of a JSON object, without its braces. A prompt is joined from these, so that
// its keys keep their order.
type Fields string

// FieldsOf takes a struct of plain data, which cannot fail to marshal.
func FieldsOf[Object any](object Object) Fields {
	data, _ := json.Marshal(object)
	return Fields(data[1 : len(data)-1])
}

// Keyed is one key and its value.
func Keyed[Value any](key string, value Value) Fields { return FieldsOf(map[string]Value{key: value}) }

// keyedList is one key, which needs no escaping, and a list of values that are JSON already.
func keyedList(key string, values []string) Fields {
	return Fields(`"` + key + `":[` + strings.Join(values, ",") + "]")
}

// Joined is some fields, one after another.
func Joined(fields ...Fields) Fields {
	var texts []string
	for _, some := range fields {
		if some != "" {
			texts = append(texts, string(some))
		}
	}
	return Fields(strings.Join(texts, ","))
}

// objectOf returns the JSON object that has these fields.
func objectOf(fields ...Fields) string { return "{" + string(Joined(fields...)) + "}" }
