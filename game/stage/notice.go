package stage

import (
	"stiny/assets/builtin"
	"stiny/engine/district"
	"stiny/game/locale"
)

// MapNotice is what must be written on every picture of a district: its credit, or
// that it is not the real map.
func MapNotice(d *district.District) string {
	switch {
	case d.Invented && d.Name == builtin.PracticeName:
		return locale.Text("app.practice")
	case d.Invented:
		return locale.Text("app.invented")
	}
	return locale.Credit(d.Credit)
}
