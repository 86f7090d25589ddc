package streets

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/game/shadows/staging"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/city"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

// corner is a street as it comes to a side street, seen from one of its pavements. The side street leaves from the other.
type corner struct {
	at mgl32.Vec3
	// ahead is the way to the corner, and across the way from this pavement to the other. Both are level.
	ahead, across mgl32.Vec3
	// sideStreet is the way that it leaves.
	sideStreet          mgl32.Vec3
	street, otherStreet terrain.Section
}

// branch is a road as it leaves one of its points.
type branch struct {
	road *district.Road
	way  mgl32.Vec3
}

// cornersOf never returns none: a district with no junction of streets has its first edge stand in for one.
func cornersOf(d *district.District) []corner {
	const leastAcross = 0.75
	var corners []corner
	points, branches := branchesOf(d)
	for _, point := range points {
		for _, street := range branches[point] {
			for _, other := range branches[point] {
				c := corner{at: mesh.Ground(point), ahead: street.way.Mul(-1), sideStreet: other.way}
				c.street = terrain.SectionOf(*street.road)
				c.otherStreet = terrain.SectionOf(*other.road)
				c.across = c.ahead.Cross(mesh.Up)
				if c.across.Dot(other.way) < 0 {
					c.across = c.across.Mul(-1)
				}
				if c.across.Dot(other.way) > leastAcross {
					corners = append(corners, c)
				}
			}
		}
	}
	if len(corners) > 0 {
		return corners
	}
	edge := d.Edges[0]
	ahead := directionOf(d, edge.A, edge.B)
	across := ahead.Cross(mesh.Up)
	lane := terrain.SectionOf(district.Road{Class: district.Service})
	return []corner{{at: mesh.Ground(d.Nodes[edge.B]), ahead: ahead, across: across, sideStreet: across, street: lane, otherStreet: lane}}
}

// nearestOf keeps the corners of the junction that is nearest to a spot. With no spot, it keeps all.
func nearestOf(corners []corner, spot *district.Point) []corner {
	if spot == nil {
		return corners
	}
	distanceOf := func(c corner) float32 { return c.at.Sub(mesh.Ground(*spot)).Len() }
	nearest := slices.MinFunc(corners, func(a, b corner) int { return cmp.Compare(distanceOf(a), distanceOf(b)) })
	return slices.DeleteFunc(corners, func(c corner) bool { return c.at != nearest.at })
}

// branchesOf lists the points of the open streets in the play area, in the order of the map, and what leaves each.
func branchesOf(d *district.District) ([]district.Point, map[district.Point][]branch) {
	var points []district.Point
	branches := map[district.Point][]branch{}
	add := func(road *district.Road, from, to district.Point) {
		if from == to || !d.Area.Contains(from) {
			return
		}
		if branches[from] == nil {
			points = append(points, from)
		}
		branches[from] = append(branches[from], branch{road: road, way: mesh.Ground(to).Sub(mesh.Ground(from)).Normalize()})
	}
	for i := range d.Roads {
		road := &d.Roads[i]
		isStreet := road.Class == district.Street || road.Class == district.Mall || road.Class == district.Service
		for k := 1; k < len(road.Line) && isStreet && !road.Passage && !terrain.IsDecked(*road); k++ {
			add(road, road.Line[k-1], road.Line[k])
			add(road, road.Line[k], road.Line[k-1])
		}
	}
	return points, branches
}

// villaSet is where the three stand, and the camera.
type villaSet struct {
	corner
	hugo, ela, nora mgl32.Vec3
	camera          camera.Camera
}

// setAt puts Hugo on the pavement, so many metres before the corner. He has a third of the picture, and the road has the rest.
func (c corner) setAt(land *terrain.Land, before float32) villaSet {
	const fromFence, behindHugo, besideHugo, eyeHeight, swing, elaAhead = 0.65, 2.3, 0.7, 1.42, 0.08, 10
	spot := func(along, aside float32) mgl32.Vec3 {
		return land.OnEarth(c.at.Add(c.ahead.Mul(along)).Add(c.across.Mul(aside)))
	}
	pavement := c.street.Reach() - fromFence
	farKerb := min(c.street.HalfWidth+0.2, c.street.Reach()-0.35)
	set := villaSet{corner: c, hugo: spot(-before, -pavement), ela: spot(elaAhead-before, farKerb)}
	set.nora = land.OnEarth(c.at.Add(c.sideStreet.Mul(c.street.Reach() - 0.3)).Add(c.ahead.Mul(c.otherStreet.HalfWidth + 0.3)))

	forward := c.ahead.Add(c.across.Mul(swing)).Normalize()
	eye := mesh.AtHeight(spot(-before-behindHugo, besideHugo-pavement), set.hugo.Y()+eyeHeight)
	set.camera = camera.Camera{Target: eye.Add(forward.Mul(behindHugo)), Yaw: mesh.BearingOf(forward), Distance: behindHugo}
	return set
}

// villaLayout is [corner.setAt], or a variation on it.
type villaLayout func(c corner, land *terrain.Land, before float32) villaSet

// villaSetOf tries each corner with Hugo at several distances from it. Rank 0 is the best, and each corner has one rank.
func villaSetOf(town *stage.Town, corners []corner, layOut villaLayout, rank int) villaSet {
	type candidate struct {
		set   villaSet
		score float32
	}
	var candidates []candidate
	var around neighbourhood
	for i, c := range corners {
		if i == 0 || c.at != around.centre {
			around = neighbourhoodOf(town, c.at)
		}
		best := candidate{score: -math.MaxFloat32}
		for before := float32(14); before <= 24; before += 2 {
			set := layOut(c, town.Land, before)
			if score := around.score(set); score > best.score {
				best = candidate{set: set, score: score}
			}
		}
		candidates = append(candidates, best)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return candidates[rank%len(candidates)].set
}

// neighbourhood is what stands and shines round a corner.
type neighbourhood struct {
	town     *stage.Town
	centre   mgl32.Vec3
	props    []city.Prop
	lamps    []render.Lamp
	backdrop staging.Backdrop
}

func neighbourhoodOf(town *stage.Town, centre mgl32.Vec3) neighbourhood {
	const reach = 36
	isNear := func(at mgl32.Vec3) bool {
		return mgl32.Abs(at[0]-centre[0]) < reach && mgl32.Abs(at[2]-centre[2]) < reach
	}
	n := neighbourhood{town: town, centre: centre}
	for _, prop := range town.Props {
		if isNear(prop.At) {
			n.props = append(n.props, prop)
		}
	}
	n.backdrop = staging.BackdropOf(n.props)
	for _, lamp := range town.Lamps {
		if isNear(lamp.At) {
			n.lamps = append(n.lamps, lamp)
		}
	}
	return n
}

// score weighs first that all three can be seen, and then what the picture has in it.
func (n neighbourhood) score(set villaSet) float32 {
	const unseen, bareLane, perMetreOfRise = 100, 12, 4
	var score float32
	eye := set.camera.Eye()
	for _, feet := range [...]mgl32.Vec3{set.hugo, set.ela, set.nora} {
		if !n.isInPlainSight(eye, feet) {
			score -= unseen
		}
		// The road is a mirror only where it is level.
		score -= perMetreOfRise * mgl32.Abs(feet.Y()-set.hugo.Y())
	}
	if score <= -unseen {
		return score
	}
	if set.street.Reach() == set.street.HalfWidth {
		score -= bareLane
	}
	return score - n.crowding(set) + n.scoreOfProps(set) + n.scoreOfLamps(set) + n.scoreOfHouses(set)
}

// crowding is the cost of signs, posts and bins that touch the people in the picture. It grows if Ela and Nora touch each
// other or its edge.
func (n neighbourhood) crowding(set villaSet) float32 {
	const leastApart = 0.09
	eye := set.camera.Eye()
	var cost float32
	add := func(isCrowded bool, price float32) {
		if isCrowded {
			cost += price
		}
	}
	add(n.backdrop.Crowds(eye, mesh.Raised(set.hugo, 1.7)), 25)
	add(n.backdrop.Crowds(eye, mesh.Raised(set.hugo, 0.95)), 14)
	add(n.backdrop.Crowds(eye, set.sealAt(1.8)), 6)
	add(n.backdrop.Crowds(eye, mesh.Raised(set.ela, 1.5)), 10)
	add(set.angleBetween(set.ela, set.nora) < leastApart, 8)
	add(set.depthOf(set.ela) == 0, 8)
	add(set.depthOf(set.nora) == 0, 4)
	return cost
}

// hugoFaces is the way that he does, with his back to the fence.
func (set villaSet) hugoFaces() mgl32.Vec3 { return set.across.Mul(1.15).Sub(set.ahead).Normalize() }

// sealAt is where a Hugo of some height holds it.
func (set villaSet) sealAt(height float32) mgl32.Vec3 {
	return mesh.Raised(set.hugo.Add(set.hugoFaces().Mul(0.33)).Add(set.across.Mul(0.06)), 0.79*height)
}

func (n neighbourhood) isInPlainSight(eye, feet mgl32.Vec3) bool {
	const margin, step, chestHeight = 0.1, 0.7, 1.2
	sight := mesh.Raised(feet, chestHeight).Sub(eye)
	level := mesh.AtHeight(sight, 0)
	for _, prop := range n.props {
		offset := mesh.AtHeight(prop.At.Sub(eye), 0)
		share := mgl32.Clamp(offset.Dot(level)/level.LenSqr(), 0, 1)
		if offset.Sub(level.Mul(share)).Len() < prop.Radius+margin {
			return false
		}
	}
	for along := float32(0); along < sight.Len()+step; along += step {
		if n.town.Skyline.Contains(eye.Add(sight.Normalize().Mul(along))) {
			return false
		}
	}
	return n.town.Land.IsOpen(feet, margin) && !n.town.Land.Hides(eye, eye.Add(sight))
}

// depthOf is how far ahead a point is, or 0 if it is beside the picture.
func (set villaSet) depthOf(at mgl32.Vec3) float32 {
	const halfWidth = 0.55
	offset := at.Sub(set.camera.Eye())
	depth := offset.Dot(set.camera.Forward())
	if mgl32.Abs(offset.Dot(set.camera.Right())) > halfWidth*depth {
		return 0
	}
	return depth
}

// angleBetween is how far apart the camera sees two points, from left to right.
func (set villaSet) angleBetween(a, b mgl32.Vec3) float64 {
	bearingOf := func(point mgl32.Vec3) float64 { return float64(mesh.BearingOf(point.Sub(set.camera.Eye()))) }
	return math.Abs(math.Remainder(bearingOf(a)-bearingOf(b), 2*math.Pi))
}

// scoreOfProps wants a fence beside Hugo and some trees, and no car or bin close to the camera.
func (n neighbourhood) scoreOfProps(set villaSet) float32 {
	var atHugo, fences, trees, cars, bins float32
	for _, prop := range n.props {
		depth := set.depthOf(prop.At)
		switch {
		case prop.Kind == city.FenceProp && prop.At.Sub(set.hugo).Len() < 1.3:
			atHugo = 1
		case depth == 0:
		case prop.Kind == city.FenceProp:
			fences++
		case prop.Kind == city.TreeProp && depth > 8:
			trees++
		case prop.Kind == city.CarProp && depth < 14:
			cars++
		case prop.Kind == city.LowProp && depth < nearestBin:
			bins++
		}
	}
	return 20*atHugo + min(fences/15, 4) + min(trees, 4) - 2*cars - 25*bins
}

// nearestBin is the depth in metres within which one would be as large in the picture as half of Hugo.
const nearestBin = 8

// streetLampReach is less than that of any street lamp, and more than that of a window, in metres.
const streetLampReach = 15

// scoreOfLamps wants street lamps in the picture, one of them over Ela, and windows across the road, where it can mirror them.
func (n neighbourhood) scoreOfLamps(set villaSet) float32 {
	const halfOfHugo, behindFence = 0.08, 2
	var streetLamps, windows, overEla float32
	for _, lamp := range n.lamps {
		if lamp.Reach > streetLampReach {
			overEla = max(overEla, 1-lamp.At.Sub(set.ela).Len()/streetLampReach)
		}
		depth := set.depthOf(lamp.At)
		switch {
		case depth < 9:
		case lamp.Reach > streetLampReach && set.angleBetween(lamp.At, set.hugo) < halfOfHugo:
			// It would grow out of his head.
			streetLamps -= min(16/depth, 1)
		case lamp.Reach > streetLampReach && lamp.At.Sub(set.hugo).Dot(set.across) < -behindFence:
			// The road does not mirror it.
		case lamp.Reach > streetLampReach:
			streetLamps += min(16/depth, 1)
		case lamp.At.Sub(set.at).Dot(set.across) > 0:
			windows += min(22/depth, 1)
		}
	}
	// A lamp over Hugo would drown his own light, and leave him flat.
	overHugo := streetLightAt(n.lamps, mesh.Raised(set.hugo, 1.6))
	return 11*min(streetLamps, 1.6) + 5*overEla + 2*min(windows, 8) - 40*overHugo
}

// scoreOfHouses looks across the picture for houses with an upper floor, a front garden or two away, and for blocks that tower over them.
func (n neighbourhood) scoreOfHouses(set villaSet) float32 {
	const nearest, farthestHouse, farthestBlock, firstFloor, aboveAVilla = 12, 44, 150, 4.5, 12
	var score float32
	for aside := float32(-0.5); aside <= 0.5; aside += 0.125 {
		way := set.camera.Forward().Add(set.camera.Right().Mul(aside))
		meetsWall := func(height, farthest, step float32) bool {
			for depth := float32(nearest); depth < farthest; depth += step {
				if n.town.Skyline.Contains(mesh.Raised(set.camera.Eye().Add(way.Mul(depth)), height)) {
					return true
				}
			}
			return false
		}
		if meetsWall(aboveAVilla, farthestBlock, 8) {
			score -= 2
		} else if meetsWall(firstFloor, farthestHouse, 3) {
			score += 2
		}
	}
	return score
}
