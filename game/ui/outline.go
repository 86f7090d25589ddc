package ui

import "image"

// Outline is the screen in words, for programs that drive the window.
type Outline struct {
	// Widgets gives the pixel to click for each widget that can be clicked.
	Widgets map[ID]image.Point `json:"widgets"`
	Texts   []string           `json:"texts"`
	// Cut has the whole of each text that was shortened to fit.
	Cut []string `json:"cut"`
	// Cursor is where Tab has got to.
	Cursor ID `json:"cursor"`
	// Clicks counts those whose result the whole screen shows. Two in one tick would be taken for one.
	Clicks int `json:"clicks"`
	// Covered is the area of all panels, in pixels.
	Covered int `json:"covered"`
}

// Describe returns the outline of the last tick. A widget whose middle is covered
// by another is left out.
func (u *UI) Describe() Outline {
	outline := Outline{Widgets: map[ID]image.Point{}, Cut: u.shortened, Cursor: u.cursor, Clicks: u.clicks}
	for _, z := range u.zones {
		rect := u.Pixels(z.rect)
		for id, middle := range outline.Widgets {
			if middle.In(rect) {
				delete(outline.Widgets, id)
			}
		}
		if z.enabled {
			outline.Widgets[z.id] = rect.Min.Add(rect.Max).Div(2)
		}
	}
	for _, m := range u.marks {
		if m.isPanel() {
			outline.Covered += m.rect.Dx() * m.rect.Dy()
		}
		if m.text != "" {
			outline.Texts = append(outline.Texts, m.text)
		}
	}
	return outline
}
