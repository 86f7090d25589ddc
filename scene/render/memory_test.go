package render

import (
	"image"
	"maps"
	"slices"
	"testing"

	"stiny/scene/camera"
	"stiny/scene/gl"
	"stiny/tools/testenv"
)

// savingFrame is a still one on low, of a box on the earth. Its renderer is a new one, and saves memory.
func savingFrame(t *testing.T) (*Frame, *Renderer) {
	r, err := New()
	if err != nil {
		testenv.Lack(t, "OpenGL 3.3: "+err.Error())
	}
	t.Cleanup(r.Close)
	if !r.Software() {
		testenv.Lack(t, "software OpenGL")
	}
	r.SaveMemory()
	frame := &Frame{Light: plainDay, Size: pictureSize, Camera: camera.Camera{Pitch: 0.5, Distance: 20}, Quality: Low, Still: true}
	frame.Set = testenv.Must(r.Load(boxOnEarth()))
	return frame, r
}

func boxOnEarth() *World {
	world := worldAround(vec{})
	world.add(Earth, carpet(GroundPaint{Color: green}.Pack(), Floor{}, 300, 2))
	world.add(Solid, glowingBox(red, vec{}, vec{4, 4, 4}))
	return world
}

func TestSavingMemoryKeepsAStillPictureWithOneSampleAndOnlyTheProgramsThatDraw(t *testing.T) {
	frame, r := savingFrame(t)
	frame.KeepBackdrop = true
	saving, _ := drawn(t, frame)
	if r.canvas.Samples != 0 || r.keptResolved != nil {
		t.Errorf("the canvas is %+v, and has a second copy: %t", r.canvas.TargetSpec, r.keptResolved != nil)
	}
	for key := range r.programs {
		if slices.Contains([]pass{wallPass, signPass, waterPass, fencePass, haloPass, crownPass, depthPass, lightMapPass}, key.pass) {
			t.Errorf("%s has a program, and nothing to draw", passes[key.pass].fragment)
		}
	}

	frame.RoughEdges = true
	if kept, stats := drawn(t, frame); stats.Redrawn || meanDifference(saving, kept) > 0 {
		t.Errorf("the kept picture is redrawn: %t, and differs by %v", stats.Redrawn, meanDifference(saving, kept))
	}

	usual := frameOf(t, boxOnEarth(), frame.Light, frame.Camera)
	usual.Quality = Low
	usual.Still = true
	if sampled, _ := drawn(t, usual); meanDifference(saving, sampled) > 1 {
		t.Errorf("it differs from one with four samples by %v", meanDifference(saving, sampled))
	}
}

func TestTheProgramsOfABriefJobAreDeletedAndCanBeBuiltAgain(t *testing.T) {
	frame, r := savingFrame(t)
	drawn(t, frame)
	// A moving frame has programs of its own.
	frame.Still = false
	before := maps.Clone(r.programs)
	var brief *image.RGBA
	err := r.Briefly(func() error {
		brief, _ = drawn(t, frame)
		return nil
	})
	if err != nil || !maps.Equal(before, r.programs) {
		t.Errorf("%d programs have become %d: %v", len(before), len(r.programs), err)
	}
	if again, _ := drawn(t, frame); meanDifference(brief, again) > 0 || len(r.programs) == len(before) {
		t.Errorf("with %d programs, the picture differs by %v", len(r.programs), meanDifference(brief, again))
	}
}

func TestASetIsTheSameWhateverWasDrawnBeforeItWasLoaded(t *testing.T) {
	var pictures []*image.RGBA
	for _, before := range []Quality{Low, High} {
		earlier := frameOf(t, boxOnEarth(), plainDay, camera.Camera{Pitch: 0.5, Distance: 20})
		earlier.Quality = before
		drawn(t, earlier)

		world := boxOnEarth()
		world.add(Solid, glowingBox(grey, vec{0, 0, 8}, vec{4, 6, 4}))
		world.Layers[len(world.Layers)-1].Range |= OnlyIfFine
		frame := frameOf(t, world, plainDay, earlier.Camera)
		frame.Quality = Low
		picture, _ := drawn(t, frame)
		pictures = append(pictures, picture)
	}
	if difference := meanDifference(pictures[0], pictures[1]); difference > 0 {
		t.Errorf("they differ by %v", difference)
	}
}

func TestAMaterialHasEveryMipmapDownToItsMeanColour(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 4, 4))
	img.Pix[0] = 160
	levels := withMipmaps(img)
	if len(levels) != 3 || levels[1].Pix[0] != 40 || !slices.Equal(levels[2].Pix, []uint8{10, 0, 0, 0}) {
		t.Errorf("there are %d, and the last is %v", len(levels), levels[len(levels)-1].Pix)
	}
}

func TestSavingMemoryUploadsTheLampsOnlyForFineShadingAndDropsAnOldBackdrop(t *testing.T) {
	frame, r := savingFrame(t)
	frame.KeepBackdrop = true
	drawn(t, frame)
	if frame.Set.lamps.texture != (gl.Texture{}) || r.keptCanvas == nil {
		t.Errorf("on low the lamps are %v, and the kept backdrop is %v", frame.Set.lamps.texture, r.keptCanvas)
	}
	frame.KeepBackdrop = false
	frame.Quality = Medium
	drawn(t, frame)
	if frame.Set.lamps.texture == (gl.Texture{}) || r.keptCanvas != nil {
		t.Errorf("on medium the lamps are %v, and the kept backdrop is %v", frame.Set.lamps.texture, r.keptCanvas)
	}
}
