package llm

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Schema is the part of JSON Schema that every provider takes.
type Schema struct {
	Type       string     `json:"type,omitempty"`
	Enum       []string   `json:"enum,omitempty"`
	AnyOf      []*Schema  `json:"anyOf,omitempty"`
	Items      *Schema    `json:"items,omitempty"`
	Properties Properties `json:"properties,omitempty"`
	Required   []string   `json:"required,omitempty"`
	Additional *bool      `json:"additionalProperties,omitempty"`
	// Ordering is for Gemini alone.
	Ordering []string `json:"propertyOrdering,omitempty"`
}

// Ordered returns a copy that names the order of its properties, since Gemini's
// SDK sorts them.
func (s *Schema) Ordered() *Schema {
	if s == nil {
		return nil
	}
	ordered := *s
	ordered.Items = s.Items.Ordered()
	ordered.AnyOf = nil
	ordered.Properties = nil
	for _, choice := range s.AnyOf {
		ordered.AnyOf = append(ordered.AnyOf, choice.Ordered())
	}
	for _, p := range s.Properties {
		ordered.Properties = append(ordered.Properties, Property{Name: p.Name, Schema: p.Schema.Ordered()})
		ordered.Ordering = append(ordered.Ordering, p.Name)
	}
	return &ordered
}

// AllRequired returns a copy for OpenAI's strict mode, which has no optional fields. Each of those may be null instead.
func (s *Schema) AllRequired() *Schema {
	if s == nil {
		return nil
	}
	strict := *s
	strict.Items = s.Items.AllRequired()
	strict.AnyOf = nil
	strict.Properties = nil
	strict.Required = nil
	for _, choice := range s.AnyOf {
		strict.AnyOf = append(strict.AnyOf, choice.AllRequired())
	}
	for _, p := range s.Properties {
		schema := p.Schema.AllRequired()
		if p.Optional {
			schema = schema.orNull()
		}
		strict.Properties = append(strict.Properties, Property{Name: p.Name, Schema: schema})
		strict.Required = append(strict.Required, p.Name)
	}
	return &strict
}

func (s *Schema) orNull() *Schema {
	choices := s.AnyOf
	if choices == nil {
		choices = []*Schema{s}
	}
	return &Schema{AnyOf: append([]*Schema{{Type: "null"}}, choices...)}
}

// Property is a field of an object.
type Property struct {
	Name   string
	Schema *Schema
	// Optional lets a reply leave the field out.
	Optional bool
}

// Properties keep their order, which is the order that a model writes them in.
type Properties []Property

// MarshalJSON writes one object.
func (p Properties) MarshalJSON() ([]byte, error) {
	var fields [][]byte
	for _, property := range p {
		field, err := json.Marshal(map[string]*Schema{property.Name: property.Schema})
		if err != nil {
			return nil, err
		}
		fields = append(fields, field[1:len(field)-1])
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(fields, []byte(","))), nil
}

// Object has just these properties.
func Object(properties ...Property) *Schema {
	s := &Schema{Type: "object", Properties: properties, Additional: new(false)}
	for _, p := range properties {
		if !p.Optional {
			s.Required = append(s.Required, p.Name)
		}
	}
	return s
}

// Text is any string, or one of some.
func Text(among ...string) *Schema { return &Schema{Type: "string", Enum: among} }

// Integer is any integer.
func Integer() *Schema { return &Schema{Type: "integer"} }

// Boolean is true or false.
func Boolean() *Schema { return &Schema{Type: "boolean"} }

// List is any number of items.
func List(items *Schema) *Schema { return &Schema{Type: "array", Items: items} }

// UnmarshalJSON keeps the order of the object's keys.
func (p *Properties) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('{') {
		return errors.New("the properties of a schema are not an object")
	}
	for decoder.More() {
		name, err := decoder.Token()
		if err != nil {
			return err
		}
		property := Property{Name: fmt.Sprint(name)}
		if err := decoder.Decode(&property.Schema); err != nil {
			return err
		}
		*p = append(*p, property)
	}
	return nil
}

// markOptional completes a decoded schema from its lists of required properties.
func (s *Schema) markOptional() error {
	if s == nil {
		return errors.New("a part of a schema is null")
	}
	parts := slices.Clone(s.AnyOf)
	if s.Items != nil {
		parts = append(parts, s.Items)
	}
	for i, property := range s.Properties {
		s.Properties[i].Optional = !slices.Contains(s.Required, property.Name)
		parts = append(parts, property.Schema)
	}
	for _, part := range parts {
		if err := part.markOptional(); err != nil {
			return err
		}
	}
	return nil
}
