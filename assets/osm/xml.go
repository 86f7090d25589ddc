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
	xmlRef
	ID      string `xml:"id,attr"`
	Action  string `xml:"action,attr"`
	Visible string `xml:"visible,attr"`
	Tags    []struct {
		Key   string `xml:"k,attr"`
		Value string `xml:"v,attr"`
	} `xml:"tag"`
	Members []struct {
		xmlRef
		Type string `xml:"type,attr"`
		Role string `xml:"role,attr"`
	} `xml:"member"`
}

type xmlRef struct {
	Ref   string   `xml:"ref,attr"`
	Lat   string   `xml:"lat,attr"`
	Lon   string   `xml:"lon,attr"`
	Nodes []xmlRef `xml:"nd"`
}

func readXML(text []byte) (*Map, error) {
	decoder, o := xml.NewDecoder(bytes.NewReader(text)), newObjects()
	decoder.CharsetReader = charset.NewReaderLabel
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return o.assemble(), nil
		}
		if err != nil {
			return nil, damaged(err)
		}
		start, _ := token.(xml.StartElement)
		switch kind := start.Name.Local; kind {
		case "html", "HTML":
			return nil, ErrWebPage
		case "remark":
			var remark string
			if err := errors.Join(decoder.DecodeElement(&remark, &start), checkRemark(remark)); err != nil {
				return nil, err
			}
		case "node", "way", "relation":
			var x xmlElement
			if err := decoder.DecodeElement(&x, &start); err != nil {
				return nil, damaged(err)
			}
			if x.Action != "delete" && x.Visible != "false" {
				x.addTo(o, kind)
			}
		}
	}
}

func (x *xmlElement) addTo(o *objects, kind string) {
	id, err := strconv.ParseInt(x.ID, 10, 64)
	if err != nil {
		o.Note(Unreadable)
		return
	}
	e := element{Type: kind, ID: id, position: x.position(), Geometry: x.geometry()}
	if len(x.Tags) > 0 {
		e.Tags = Tags{}
	}
	for _, tag := range x.Tags {
		e.Tags[tag.Key] = tag.Value
	}
	for _, node := range x.Nodes {
		e.Nodes = append(e.Nodes, node.ref())
	}
	for _, m := range x.Members {
		e.Members = append(e.Members, member{m.Type, m.Role, m.ref(), m.geometry()})
	}
	o.add(e)
}

// ref is 0, which nothing has, if it cannot be read.
func (r xmlRef) ref() int64 {
	id, _ := strconv.ParseInt(r.Ref, 10, 64)
	return id
}

func (r xmlRef) position() position {
	lat, latErr := strconv.ParseFloat(strings.TrimSpace(r.Lat), 64)
	lon, lonErr := strconv.ParseFloat(strings.TrimSpace(r.Lon), 64)
	if latErr != nil || lonErr != nil {
		return position{}
	}
	return position{&lat, &lon}
}

func (r xmlRef) geometry() (points []position) {
	if slices.ContainsFunc(r.Nodes, func(n xmlRef) bool { return n.Lat != "" }) {
		for _, node := range r.Nodes {
			points = append(points, node.position())
		}
	}
	return points
}
