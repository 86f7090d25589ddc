package osm

import (
	"encoding/json"
	"errors"
	"strings"
)

// readJSON reads either layout of Overpass, or GeoJSON.
func readJSON(text []byte) (*Map, error) {
	var file struct {
		Remark             string
		Elements, Features []json.RawMessage
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, damaged(err)
	}
	found := newAssembler()
	for _, raw := range file.Elements {
		var decoded element
		if err := json.Unmarshal(raw, &decoded); err != nil {
			found.Note(Unreadable)
			continue
		}
		found.add(decoded)
	}
	for _, raw := range file.Features {
		if err := found.addFeature(raw); err != nil {
			found.Note(Unreadable)
		}
	}
	everyStreetIsOffEarth := len(found.Lines) == 0 && found.Flaws[Gap] > 0
	if len(file.Features) > 0 && everyStreetIsOffEarth {
		return nil, errors.New("its coordinates are not longitude and latitude; export it in WGS 84")
	}
	return found.assemble(), checkRemark(file.Remark)
}

// UnmarshalJSON takes numbers as their text, and the tags that some exporters
// nest under "tags".
func (t *Tags) UnmarshalJSON(data []byte) error {
	var values map[string]json.RawMessage
	if err := json.Unmarshal(data, &values); err != nil {
		return err
	}
	if nested := values["tags"]; strings.HasPrefix(string(nested), "{") {
		return t.UnmarshalJSON(nested)
	}
	*t = Tags{}
	for key, raw := range values {
		var text string
		if err := json.Unmarshal(raw, &text); err != nil {
			text = string(raw)
		}
		(*t)[key] = text
	}
	return nil
}
