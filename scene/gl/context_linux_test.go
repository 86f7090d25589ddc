package gl

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"stiny/tools/testenv"
)

func TestEachRouteToEGLDrawsOrSaysWhatToInstall(t *testing.T) {
	all := routes
	defer func() { routes = all }()
	worked := 0
	for i := range len(all) + 1 {
		// The last round has no route at all.
		routes = all[i:min(i+1, len(all))]
		context, err := NewContext()
		if err != nil {
			t.Logf("route %d: %v", i, err)
			if !strings.Contains(err.Error(), "libegl1") {
				t.Errorf("route %d names no package: %v", i, err)
			}
			continue
		}
		worked++
		img := image.NewRGBA(image.Rect(0, 0, 4, 4))
		err = context.Do(func() error {
			target, err := NewTarget(TargetSpec{Size: img.Rect.Max, Format: Bytes})
			if err != nil {
				return err
			}
			new(Pipeline).Clear(target)
			target.Read(img)
			return nil
		})
		context.Close()
		if err != nil || img.RGBAAt(1, 1) != (color.RGBA{A: 255}) {
			t.Errorf("route %d: %v, %v", i, img.RGBAAt(1, 1), err)
		}
	}
	if worked == 0 {
		testenv.Lack(t, "OpenGL 3.3")
	}
}
