package render

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// A lamp's shadows are six maps of depth, which look along each axis in both directions. They make one row of a picture that all lamps
// share. A world's lamp is drawn when it first comes near, and shows only the set. A frame's shows what moves as well.

const (
	mostShadowedLamps = 6
	cubeFaces         = 6
	// faceFill is how much of a map's width a quarter turn takes. The rest is room for blurring.
	faceFill = 0.96
)

// lampShadows is the picture, and what each of its rows holds.
type lampShadows struct {
	target *gl.Target
	rows   [mostShadowedLamps]lampShadowRow
}

type lampShadowRow struct {
	// ofSet is the world's lamp that it holds, or nil.
	ofSet *Lamp
	// ofFrame is otherwise the index of the frame's light.
	ofFrame int
	// depth is the lamp's shadowDepth.
	depth mgl32.Vec2
	// share is how much of the light its shadows take away. It is 0 for a row that the present frame does not use.
	share float32
}

func (s *lampShadows) free() {
	s.target.Delete()
	*s = lampShadows{}
}

func (l *frameLights) castShadows() bool {
	return slices.ContainsFunc(l.lamps[:l.count], func(lamp Lamp) bool { return lamp.Housing > 0 })
}

// castLampShadows brings the rows up to date.
func (r *Renderer) castLampShadows(frame *Frame, view *viewpoint) (err error) {
	shadows := &r.lampShadows
	for i := range shadows.rows {
		shadows.rows[i].share = 0
	}
	p := view.preset
	if p.shadowedLamps == 0 || view.near.count == 0 && !view.lights.castShadows() {
		return nil
	}
	if size := image.Pt(cubeFaces, p.shadowedLamps).Mul(p.lampShadowSide); shadows.target == nil || shadows.target.Size != size {
		shadows.free()
		if shadows.target, err = gl.NewShadowTarget(size); err != nil {
			return err
		}
	}

	taken := 0
	for i, lamp := range view.lights.lamps[:view.lights.count] {
		if lamp.Housing > 0 && taken < p.shadowedLamps {
			shadows.rows[taken] = lampShadowRow{ofFrame: i, depth: lamp.shadowDepth(), share: 1}
			r.drawLampShadow(view.set, lamp, taken, frame)
			taken++
		}
	}
	r.castSetLampShadows(view, taken)
	return nil
}

// castSetLampShadows gives the rows from the first free one to the nearest lamps. A lamp keeps the row that it has.
func (r *Renderer) castSetLampShadows(view *viewpoint, firstFree int) {
	rows := r.lampShadows.rows[firstFree:view.preset.shadowedLamps]
	wanted := view.near.lamps[:min(len(rows), view.near.count)]
	for i, lamp := range wanted {
		row := slices.IndexFunc(rows, func(row lampShadowRow) bool { return row.ofSet == lamp })
		if row < 0 {
			row = slices.IndexFunc(rows, func(row lampShadowRow) bool { return !slices.Contains(wanted, row.ofSet) })
			r.drawLampShadow(view.set, *lamp, firstFree+row, nil)
		}
		rows[row] = lampShadowRow{ofSet: lamp, depth: lamp.shadowDepth(), share: view.near.share(i, len(rows))}
	}
}

// drawLampShadow draws one row, with what moves in a frame unless that is nil.
func (r *Renderer) drawLampShadow(s *Set, lamp Lamp, row int, moving *Frame) {
	target := r.lampShadows.target
	side := target.Size.X / cubeFaces
	// A map must not be bound for reading while it is drawn on.
	s.wideShadow.target.Texture.Bind(lampShadowUnit)
	r.pipeline.ClearPart(target, image.Rect(0, row*side, target.Size.X, (row+1)*side))
	for face := range cubeFaces {
		block := lamp.faceView(face)
		if !lamp.shinesToward(block.ViewForward) {
			continue
		}
		r.view.Set(&block)
		target.BindPart(image.Rect(face*side, row*side, (face+1)*side, (row+1)*side))
		tiles := tileFilter{sides: block.sides(), eye: lamp.At, nearEnd: max(lamp.Reach, nearEnd), farEnd: lamp.Reach, ranges: Always}
		// The faces' axes do not all turn the same way.
		state := gl.State{TwoSided: true}
		r.drawCasters(s, tiles, state)
		r.use(fenceDepthPass, state)
		r.drawSurface(s, Fence, tiles)
		if moving != nil {
			r.drawMovingCasters(moving, &tiles, state)
		}
	}
}

func (r *Renderer) drawMovingCasters(frame *Frame, tiles *tileFilter, state gl.State) {
	r.drawMesh(&frame.Props, depthPass, state)
	r.drawLandmarks(landmarkDepthPass, state)
	for _, f := range r.figures {
		if tiles.sees(&f.box) && f.box.gapTo(tiles.eye).Len() < tiles.farEnd {
			r.drawFigure(f, coarsestLevel, figureDepthPass, state)
		}
	}
}

// shinesToward is false where next to none of its light goes into the face that looks in a direction.
func (l Lamp) shinesToward(forward mgl32.Vec3) bool {
	const halfFace = math.Pi / 4
	return l.Aim == mgl32.Vec3{} || math.Acos(float64(mgl32.Clamp(l.Aim.Dot(forward), -1, 1))) < float64(l.Spread)+halfFace
}

// shadowDepth times (1, 1/d) is the depth, from -1 to 1, of what is d ahead of the lamp.
func (l Lamp) shadowDepth() mgl32.Vec2 {
	near := max(l.Housing, 0.05)
	far := max(l.Reach, 2*near)
	return mgl32.Vec2{far + near, -2 * far * near}.Mul(1 / (far - near))
}

// faceView looks along X, against it, along Y, and so on. Its twin is lampShadowUV, in lamps.glsl.
func (l Lamp) faceView(face int) viewBlock {
	block := viewBlock{Eye: l.At, KeepAllLeaves: 1}
	axis := face / 2
	block.ViewForward[axis] = float32(1 - 2*(face%2))
	// Up is up on the four sides, which is what cards need.
	right, up := [...]int{2, 0, 0}[axis], [...]int{1, 2, 1}[axis]
	block.ViewRight[right] = 1
	block.ViewUp[up] = 1
	depth := l.shadowDepth()
	block.ToClip = mgl32.Mat4FromRows(
		block.ViewRight.Mul(faceFill).Vec4(0),
		block.ViewUp.Mul(faceFill).Vec4(0),
		block.ViewForward.Mul(depth.X()).Vec4(depth.Y()),
		block.ViewForward.Vec4(0),
	)
	return block
}

// setLampShadows needs the frame's lights to be in the block already.
func (b *viewBlock) setLampShadows(s *lampShadows) {
	if s.target == nil {
		return
	}
	b.LampShadowStep = oneOver(s.target.Size)
	for i, row := range s.rows {
		if row.share == 0 {
			continue
		}
		var shininess float32 = 1
		if row.ofSet != nil {
			b.ShadowedLamps[i] = row.ofSet.entry(setLampGain * b.LampBrightness)
		} else {
			b.ShadowedLamps[i] = b.Lights[row.ofFrame]
			shininess = min(b.Lights[row.ofFrame].CoreFalloff*4, 1)
		}
		b.LampShadows[i] = mgl32.Vec4{row.depth.X(), row.depth.Y(), row.share, shininess}
	}
}
