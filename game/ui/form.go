package ui

import "fmt"

// LabelWidth is the room of a label in a form.
const LabelWidth = 136

// FormRow cuts a row of a form from the top of r, labels it, and returns the room for its widget.
func (u *UI) FormRow(r *Rect, label string) Rect {
	row := r.CutTop(38).Inset(0, 4)
	u.Text(row.CutLeft(LabelWidth), label, Body.In(Muted))
	return row
}

// Choose offers a row of values, and reports whether another was picked. Each button's id is "id.value".
func Choose[Value comparable](u *UI, r Rect, id ID, chosen *Value, name func(Value) string, values ...Value) bool {
	var buttons []Button
	for _, value := range values {
		buttons = append(buttons, Button{ID: Sub(id, value), Label: name(value), Chosen: value == *chosen})
	}
	i := u.Buttons(r, buttons...)
	if i < 0 || values[i] == *chosen {
		return false
	}
	*chosen = values[i]
	return true
}

// Sub returns the id of one of a group of widgets, such as "cast.ada".
func Sub[Name any](group ID, name Name) ID { return group + "." + ID(fmt.Sprint(name)) }
