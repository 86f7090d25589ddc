package menu

import (
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

var creditTopics = []locale.ID{
	"credits.game", "credits.map", "credits.heights", "credits.people", "credits.materials", "credits.code",
}

type credits struct {
	dialogs *screens.Dialogs
}

func (c credits) Show(u *ui.UI) {
	r := c.dialogs.Sheet(u, locale.Text("menu.credits"), 680, 470)
	for _, topic := range creditTopics {
		screens.ShowTopic(u, &r, topic, locale.Args{})
	}
}
