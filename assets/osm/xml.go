package osm

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"
)

// xmlElement keeps numbers as text, so that a bad one costs only its object.
type xmlElement struct {
	xmlShape
	ID      string      `xml:"id,attr"`
	Action  string      `xml:"action,attr"`
	Visible string      `xml:"visible,attr"`
	Tags    []xmlTag    `xml:"tag"`
	Members []xmlMember `xml:"member"`
}

type xmlTag struct {
	Key   string `xml:"k,attr"`
	Value string `xml:"v,attr"`
}

type xmlMember struct {
	xmlShape
	Type elementType `xml:"type,attr"`
	Role string      `xml:"role,attr"`
}

// xmlShape is where something lies: by a reference to it, by its own position, or by its nodes.
type xmlShape struct {
	Ref   string     `xml:"ref,attr"`
	Lat   string     `xml:"lat,attr"`
	Lon   string     `xml:"lon,attr"`
	Nodes []xmlShape `xml:"nd"`
}

func readXML(text []byte) (*Map, error) {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = charset.NewReaderLabel
	found := newAssembler()
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return found.assemble(), nil
		}
		if err != nil {
			return nil, damaged(err)
		}
		start, isStart := token.(xml.StartElement)
		if !isStart {
			continue
		}
		switch start.Name.Local {
		case "html", "HTML":
			err = ErrWebPage
		case "remark":
			err = readXMLRemark(decoder, &start)
		case string(nodeType), string(wayType), string(relationType):
			err = found.readXMLElement(decoder, &start)
		}
		if err != nil {
			return nil, err
		}
	}
}

func readXMLRemark(decoder *xml.Decoder, start *xml.StartElement) error {
	var remark string
	if err := decoder.DecodeElement(&remark, start); err != nil {
		return err
	}
	return checkRemark(remark)
}

func (a *assembler) readXMLElement(decoder *xml.Decoder, start *xml.StartElement) error {
	var source xmlElement
	if err := decoder.DecodeElement(&source, start); err != nil {
		return damaged(err)
	}
	deleted := source.Action == "delete" || source.Visible == "false"
	if deleted {
		return nil
	}
	converted, readable := source.element(elementType(start.Name.Local))
	if readable {
		a.add(converted)
	} else {
		a.Note(Unreadable)
	}
	return nil
}

func (x *xmlElement) element(kind elementType) (converted element, readable bool) {
	id, err := strconv.ParseInt(x.ID, 10, 64)
	if err != nil {
		return element{}, false
	}
	converted = element{Type: kind, ID: id, position: x.position(), Geometry: x.geometry()}
	if len(x.Tags) > 0 {
		converted.Tags = Tags{}
	}
	for _, tag := range x.Tags {
		converted.Tags[tag.Key] = tag.Value
	}
	for _, node := range x.Nodes {
		converted.Nodes = append(converted.Nodes, node.ref())
	}
	for _, part := range x.Members {
		converted.Members = append(converted.Members, member{Type: part.Type, Role: part.Role, Ref: part.ref(), Geometry: part.geometry()})
	}
	return converted, true
}

// ref is 0, which nothing has, if it cannot be read.
func (s xmlShape) ref() int64 {
	id, _ := strconv.ParseInt(s.Ref, 10, 64)
	return id
}

func (s xmlShape) position() position {
	lat, latErr := strconv.ParseFloat(strings.TrimSpace(s.Lat), 64)
	lon, lonErr := strconv.ParseFloat(strings.TrimSpace(s.Lon), 64)
	if latErr != nil || lonErr != nil {
		return position{}
	}
	return position{Lat: &lat, Lon: &lon}
}

// geometry is nil unless the nodes have their positions in place.
func (s xmlShape) geometry() []position {
	inPlace := slices.ContainsFunc(s.Nodes, func(node xmlShape) bool { return node.Lat != "" })
	if !inPlace {
		return nil
	}
	var positions []position
	for _, node := range s.Nodes {
		positions = append(positions, node.position())
	}
	return positions
}
