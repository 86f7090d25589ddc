package agent

import (
	"encoding/json"
	"reflect"
)

// ReadObject reads a reply that is no decision. Like [ReadReply] it passes over reasoning, fences and prose, and never
// guesses: it fails unless exactly one JSON object is wanted.
func ReadObject[Object any](text string, isWanted func(Object) bool) (Object, bool) {
	var found, nothing Object
	_, answer := splitReasoning(text)
	if len(answer) > longestAnswer {
		return nothing, false
	}
	values, _ := jsonValuesIn(answer)
	isFound := false
	for _, value := range values {
		texts, _ := value.repairs()
		for _, repaired := range texts {
			var object Object
			if json.Unmarshal([]byte(repaired), &object) != nil || !isWanted(object) {
				continue
			}
			if isFound && !reflect.DeepEqual(object, found) {
				return nothing, false
			}
			found = object
			isFound = true
		}
	}
	return found, isFound
}
