package menu

import (
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

var creditTopics = []locale.ID{"credits.game", "credits.map", "credits.people", "credits.materials", "credits.code"}

type credits struct {
	dialogs *screens.Dialogs
}

func (c credits) Show(u *ui.UI) {
	r := c.dialogs.Sheet(u, locale.Text("menu.credits"), 640, 420)
	for _, topic := range creditTopics {
		screens.ShowTopic(u, &r, topic, locale.Args{})
	}
}
