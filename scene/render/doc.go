// Package render turns a scene into pixels. A [World] that never moves and the models of people are loaded once; then a [Frame] is
// drawn for each picture. It knows no rules.
//
// # Loading
//
// [Renderer.Load] makes a [Set] of a world. It uploads the tiles (tiles.go) and the materials (materials.go), and then draws what will
// never change:
//
//  1. The light map, which shows shelter from the sky, lamplight and wet road from above (lightmap.go).
//  2. The wide shadow map, of the whole set (shadows.go).
//  3. The baked ground, which the lowest quality draws from high above (baked.go).
//
// # A frame
//
// [Renderer.Draw] (draw.go) goes through these steps:
//
//  1. The near shadow map, if the camera has left the last one (shadows.go).
//  2. The backdrop, which is the set alone (backdrop.go): its mirror image for the wet ground, then what stands, the ground, the sky
//     and what is translucent, and last the bloom (bloom.go).
//  3. What moves: marks, pieces, props and figures (draw.go and figures.go).
//  4. The pixels are read back.
//
// While the camera and the light rest, the backdrop is kept, and a copy of it takes the place of steps 1 and 2.
//
// Every draw belongs to a pass (passes.go), which names its shaders; programs.go joins them to the files that all shaders share. The
// ground is level, and is drawn at the far plane in layers. Each lit shader applies the haze and the tone curve itself (air.glsl), so
// every target holds the screen's values, in eight bits.
package render
