// Package render turns a scene into pixels. A [World] that never moves and the models of people are loaded once; then a [Frame] is
// drawn for each picture. It knows no rules.
//
// # Loading
//
// [Renderer.Load] makes a [Set] of a world. On a GPU the first load builds every program (programs.go), so that no frame waits for one.
// A software renderer builds each when it first draws. Each load uploads the tiles (tiles.go), the materials (materials.go) and the
// models, and then works out what will never change:
//
//  1. The table of lamps, which lists those that reach each cell of a grid (lamps.go). While memory is being saved, it is left to the
//     first frame that reads it.
//  2. The height map, which tells a shader how far above the land or a deck a point is (heightmap.go).
//  3. The light map, which shows shelter from the sky, lamplight and wet road from above (lightmap.go). Its lamplight stands in for the
//     lamps themselves far from the eye, in mirrors and on the lowest quality.
//  4. The wide shadow map, of the whole set (shadows.go). The light map keeps a copy of what it says of the ground.
//  5. The baked ground, which all but the highest quality draw from high above (baked.go and coarse.go).
//
// # A frame
//
// A frame goes through these steps (draw.go):
//
//  1. The poses of the figures and the places of the landmarks are sent, once for all passes (parts.go and landmarks.go).
//  2. The near shadow map, if the camera has left the last one (shadows.go), and the shadows of a few lamps (lampshadows.go).
//     Those of the world are the nearest (nearlamps.go), and are drawn only when one takes another's place.
//  3. The mirrors (mirrors.go). That of the water is level, at the height of the water that looks largest (water.go). That of the wet
//     ground lies in [Frame.Floor], and so follows a slope. On the lowest quality it has only lit windows, and the
//     water's has only far forms. Above that quality, the ground's is drawn out into streaks once, for all rough ground.
//  4. The backdrop, which is the set alone (backdrop.go): what stands, the water, the ground, the sky and what is translucent. Its depth
//     gives the darkening of corners and the glow of lamps in fog (shadeandglow.go), and the bloom is made from it (tone.go).
//     What is changing its detail is blended in after the sky (fades.go).
//  5. What moves: the shadows and reflections of figures, laid flat on their floors (shades.go), and then marks, pieces, props and
//     figures (draw.go and figures.go).
//     Each level of a figure's detail fades into the next. Its shadows and its outline are drawn from joined parts (silhouettes.go).
//     A figure that is large enough on the screen (levels.go) has
//     a face: the vertex shader adds its morph targets (morphs.go), and its skin, eyes and hair are lit each in their own way.
//     Then comes the frame's [Life] (life.go), with its particles (particles.go). Rain ends on the roofs (roofs.go).
//     Fire is painted on cards (flames.go).
//  6. The tone pass, which turns light into the screen's values and resolves the samples (tone.go).
//  7. The pixels are read back. [Renderer.Draw] waits for them. [Renderer.Begin] does not, and times the GPU (output.go).
//     The next frame can be composed while they are copied.
//     If a software renderer has drawn them with one sample each, the processor then smooths their edges (smoothing.go).
//
// With [Frame.KeepBackdrop], a copy of the backdrop takes the place of steps 2 to 4 for as long as nothing in it changes.
// [Renderer.PlanOf] tells what a frame would draw (plan.go).
//
// A pass tests tiles against its view a group at a time (tilegroups.go). The renderer allocates next to nothing in a frame, and a frame's
// own meshes can be used again for the next (room.go).
//
// # Models
//
// What a world has many of, such as trees and cars, is a [Model] and its copies (models.go). Each is uploaded once (stocks.go). Every
// view chooses the copies within reach and a form for each, and draws those of one form together (copies.go). Beyond its reach a tree
// is one card in a tile, which dissolves as the model grows in.
//
// # Shaders
//
// Every draw belongs to a pass (passes.go), which names its shaders; programs.go joins them to the files that all shaders share. Until
// the tone pass every target holds linear light, with the haze in it (air.glsl). The exception is a moving frame on the lowest quality of
// a software renderer, whose passes tone map their own pixels to save time, even in the water's mirror.
//
// A software renderer runs both sides of every branch, and pays about as much for one texture as for thirty numbers from a uniform
// block. Arithmetic costs it next to nothing. Plain shading therefore reads few of either, and takes what it can from the vertices
// (surroundings.glsl). In those moving frames that includes the sun's shadows, and all the light on a small face, a car, a particle
// and any figure but the nearest. It also pays for each vector that a triangle hands to its pixels, so a distant wall hands over three
// (quick_wall.frag.glsl). The vertices of distant walls and roofs read no texture there, since their shadows and heights are found once
// (survey.go).
//
// It compiles a program again for each blend and each kind of texture. So a missing texture has a stand-in of its own kind (standins.go),
// and nothing fades in a photograph ([Frame.Alone]).
//
// With four samples a pixel it also shades what is hidden, in whatever order that is drawn. It therefore draws a street from the eye
// outward, and leaves out the clusters of triangles and the copies that lie behind what it has drawn (occlusion.go and clusters.go).
// A large cluster is kept to the rectangles in which it may show (patches.go). So are the sky, and the earth and the pavements that run
// on under the roads (blanks.go).
// With one sample it draws what the last frame saw, reads the depth once, and adds whatever else is in sight (rounds.go).
// Leaves and branches lie deepest, so on any driver they are lit at their corners. What no near shadow or light reaches has shorter
// programs (outlying.go), and so do dry earth and the walls of a tile with no ornate house.
//
// A wall is flat, and its shader draws what is on it. wall.vert.glsl chooses the design, and openings.glsl finds a pixel's window. Fine
// shading follows the eye's ray past the mouldings (stucco.glsl) and the frames (joinery.glsl) into a room (rooms.glsl).
//
// Everything has its true depth, and nothing assumes a height of 0. The layers of the ground lie in one plane, and ground.vert.glsl parts
// them by less than a pixel.
package render
