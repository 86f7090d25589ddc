package ui

import "image"

// Outline is the screen in words, for programs that drive the window.
type Outline struct {
	// Widgets gives the pixel to click for each widget that can be clicked.
	Widgets map[ID]image.Point `json:"widgets"`
	Texts   []string           `json:"texts"`
	// Cut has the whole of each text that was shortened to fit, and Cursor is where Tab has got to.
	Cut    []string `json:"cut"`
	Cursor ID       `json:"cursor"`
	// Clicks counts those whose result the whole screen shows. Two in one tick would be taken for one.
	Clicks int `json:"clicks"`
}

// Describe returns the outline of the last tick. A widget whose middle is covered
// by another is left out.
func (u *UI) Describe() Outline {
	o := Outline{Widgets: map[ID]image.Point{}, Cut: u.cut, Cursor: u.cursor, Clicks: u.clicks}
	for _, z := range u.zones {
		rect := u.Pixels(z.rect)
		for id, middle := range o.Widgets {
			if middle.In(rect) {
				delete(o.Widgets, id)
			}
		}
		if z.enabled {
			o.Widgets[z.id] = rect.Min.Add(rect.Max).Div(2)
		}
	}
	for _, m := range u.marks {
		if m.text != "" {
			o.Texts = append(o.Texts, m.text)
		}
	}
	return o
}
