package chart

import (
	"encoding/xml"
	"image"
	"strings"
	"testing"

	"stiny/ai/chances"
	"stiny/scene/mesh"
)

var reversal = Chances{
	Points: []chances.Point{{Turn: 0, Chance: 0.9}, {Turn: 4, Chance: 0.9}, {Turn: 5, Chance: 0.1}, {Turn: 8, Chance: 0.1}},
	Turns:  10,
	Inks:   [2]mesh.Color{mesh.RGB(0x0000ff), mesh.RGB(0xff0000)},
}

func TestChancesAreFilledInTheInkOfWhoeverLeadsAndEndAtTheLastPoint(t *testing.T) {
	picture := reversal.Image(image.Pt(100, 100), mesh.RGB(0xffffff), 2)
	first, second := picture.RGBAAt(20, 30), picture.RGBAAt(70, 70)
	if first.B == 0 || first.R > 0 || second.R == 0 || second.B > 0 {
		t.Errorf("the first team's lead is %v, and the second's %v", first, second)
	}
	for _, pixel := range []image.Point{{20, 70}, {70, 30}, {20, 4}, {90, 70}} {
		if ink := picture.RGBAAt(pixel.X, pixel.Y); ink.A > 0 {
			t.Errorf("%v has the ink %v", pixel, ink)
		}
	}
}

func TestTheWordsOfAnSVGStayText(t *testing.T) {
	const markup = `</text><script>alert("&")</script>`
	swing := chances.TurningPoint{First: 5, Last: 5, Before: 0.9, After: 0.1, Change: chances.Difference{Estimate: -0.8}}
	svg := reversal.SVG([]chances.TurningPoint{swing}, ChancesLabels{Title: markup, Teams: [2]string{markup, "a\x00b"}, Turn: markup})
	var parsed struct {
		Title string `xml:"title"`
		Marks []struct {
			X    float64 `xml:"cx,attr"`
			Y    float64 `xml:"cy,attr"`
			Fill string  `xml:"fill,attr"`
		} `xml:"g>circle"`
	}
	if err := xml.Unmarshal([]byte(svg), &parsed); err != nil || parsed.Title != markup || strings.Contains(svg, "<script") {
		t.Fatalf("%v:\n%s", err, svg)
	}
	if marks := parsed.Marks; len(marks) != 1 || marks[0].X != 0.5*plotWidth || marks[0].Y != 0.9*plotHeight || marks[0].Fill != "#ff0000" {
		t.Errorf("the marks are %+v", marks)
	}
}

func TestATeamsNameIsClearOfTheLineAndTheMarks(t *testing.T) {
	var parsed struct {
		Texts []struct {
			X      float64 `xml:"x,attr"`
			Anchor string  `xml:"text-anchor,attr"`
			Words  string  `xml:",chardata"`
		} `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(reversal.SVG(nil, ChancesLabels{Teams: [2]string{"team", "team"}})), &parsed); err != nil {
		t.Fatal(err)
	}
	beside := 0
	for _, text := range parsed.Texts {
		if text.Words == "team" && text.Anchor == "end" && text.X < -markRadius {
			beside++
		}
	}
	if beside != 2 {
		t.Errorf("the texts are %+v", parsed.Texts)
	}
}
