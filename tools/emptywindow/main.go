// Command emptywindow is what the game's window is compared with. It opens an Ebitengine
// window of 1280×720, draws nothing in it, and prints the time of each of some frames.
package main

import (
	"fmt"
	"log"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const framesToDraw = 100

type empty struct{ frames int }

func (e *empty) Update() error {
	if e.frames >= framesToDraw {
		return ebiten.Termination
	}
	return nil
}

func (e *empty) Draw(*ebiten.Image) {
	e.frames++
	fmt.Println(time.Now().UnixNano())
}

func (*empty) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetWindowSize(1280, 720)
	if err := ebiten.RunGame(&empty{}); err != nil {
		log.Fatal(err)
	}
}
