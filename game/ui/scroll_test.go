package ui

import (
	"image"
	"testing"
)

func TestWhatAPageHidesTakesNoClick(t *testing.T) {
	u := New()
	u.Begin(Input{}, image.Pt(usualWidth, usualHeight), 1)
	u.Button(Rect{Y: 120, W: 100, H: 40}, Button{ID: "below"})
	u.Page("page", Rect{W: 100, H: 100}, 300, func(page Rect) {
		u.Button(page.CutTop(120), Button{ID: "half"})
		u.Button(page.CutTop(40), Button{ID: "hidden"})
	})
	widgets := u.Describe().Widgets
	if len(widgets) != 2 || widgets["below"] != image.Pt(50, 140) || widgets["half"] != image.Pt(50, 50) {
		t.Errorf("the widgets are %v", widgets)
	}
}
