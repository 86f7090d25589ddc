package osm

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/paulmach/orb"
	"github.com/paulmach/osm"
	"golang.org/x/net/html/charset"
)

// scanXML goes by tokens, which is several times as fast as decoding into structs.
func scanXML(text io.Reader, visit func(*element) error) error {
	decoder := xml.NewDecoder(text)
	decoder.CharsetReader = charset.NewReaderLabel
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return damaged(err)
		}
		start, isStart := token.(xml.StartElement)
		if !isStart {
			continue
		}
		switch start.Name.Local {
		case "html", "HTML":
			err = ErrWebPage
		case "remark":
			err = readXMLRemark(decoder, start)
		case "node", "way", "relation":
			err = readXMLElement(decoder, start, visit)
		}
		if err != nil {
			return err
		}
	}
}

func readXMLRemark(decoder *xml.Decoder, start xml.StartElement) error {
	var remark string
	if err := decoder.DecodeElement(&remark, &start); err != nil {
		return damaged(err)
	}
	return checkRemark(remark)
}

func readXMLElement(decoder *xml.Decoder, start xml.StartElement, visit func(*element) error) error {
	found := element{kind: elementTypes[start.Name.Local], point: xmlPoint(start)}
	for depth := 1; depth > 0; {
		token, err := decoder.Token()
		if err != nil {
			return damaged(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			depth++
			found.addXMLChild(token)
		case xml.EndElement:
			depth--
		}
	}
	if attribute(start, "action") == "delete" || attribute(start, "visible") == "false" {
		return nil
	}
	hasPositionsInPlace := slices.ContainsFunc(found.geometry, func(point orb.Point) bool { return !isMissing(point) })
	if !hasPositionsInPlace {
		found.geometry = nil
	}
	var err error
	found.id, err = strconv.ParseInt(attribute(start, "id"), 10, 64)
	if err != nil {
		found.kind = unreadableType
	}
	return visit(&found)
}

func (e *element) addXMLChild(child xml.StartElement) {
	// A reference that cannot be read is 0, which nothing has.
	ref := func() int64 {
		id, _ := strconv.ParseInt(attribute(child, "ref"), 10, 64)
		return id
	}
	switch child.Name.Local {
	case "tag":
		e.tags = append(e.tags, osm.Tag{Key: attribute(child, "k"), Value: attribute(child, "v")})
	case "member":
		e.members = append(e.members, member{kind: elementTypes[attribute(child, "type")], role: attribute(child, "role"), ref: ref()})
	case "nd":
		if len(e.members) > 0 {
			owner := &e.members[len(e.members)-1]
			owner.geometry = append(owner.geometry, xmlPoint(child))
			return
		}
		e.nodes = append(e.nodes, ref())
		e.geometry = append(e.geometry, xmlPoint(child))
	}
}

func attribute(start xml.StartElement, name string) string {
	for _, candidate := range start.Attr {
		if candidate.Name.Local == name {
			return strings.TrimSpace(candidate.Value)
		}
	}
	return ""
}

func xmlPoint(start xml.StartElement) orb.Point {
	latText := attribute(start, "lat")
	if latText == "" {
		return missingPoint
	}
	lat, latErr := strconv.ParseFloat(latText, 64)
	lon, lonErr := strconv.ParseFloat(attribute(start, "lon"), 64)
	if latErr != nil || lonErr != nil {
		return missingPoint
	}
	return pointAt(lon, lat)
}
