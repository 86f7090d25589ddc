package streets

import (
	"image"

	"stiny/engine"
	"stiny/game/shot"
	"stiny/game/stage"
)

// TownShot is an aimed overview of the town alone, with no match in it.
const TownShot shot.ViewName = "town"

func aimAtTown(aim shot.Aim) shot.Script {
	return func(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
		scenes, err := aimFreely(aim)(setup, size, frames)
		for i, scene := range scenes {
			if view, isCloseUp := scene.(CloseUp); isCloseUp {
				view.View = nil
				scenes[i] = view
			}
		}
		return scenes, err
	}
}
