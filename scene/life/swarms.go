package life

import (
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/weather"
)

// farthestSwarm is the distance from the eye at which each kind has faded away.
var farthestSwarm = [...]float32{render.Smoke: 150, render.Leaves: 34, render.Birds: UpTo}

func (p *picture) addSwarms() {
	const drift = 6
	for ground := range p.plotsInView(UpTo) {
		swarms := p.blockOn(ground).swarms
		for i := range swarms {
			if p.isOutOfReach(&swarms[i]) {
				continue
			}
			swarm := swarms[i]
			middle := mesh.Raised(swarm.At, swarm.Height/2)
			swarm.Opacity = p.nearness(middle, farthestSwarm[swarm.Kind]) * within(p.camera.Distance, UpTo)
			if swarm.Opacity > 0 && p.suits(swarm.Kind) && p.shows(middle, swarm.Radius+drift) {
				p.frame.Life.Swarms = append(p.frame.Life.Swarms, swarm)
			}
		}
	}
}

// isOutOfReach is a quick test, which most swarms fail.
func (p *picture) isOutOfReach(swarm *render.Swarm) bool {
	x, z := swarm.At[0]-p.eye[0], swarm.At[2]-p.eye[2]
	reach := farthestSwarm[swarm.Kind]
	return x*x+z*z > reach*reach
}

// suits is false of what would hang in the air, and of birds in the rain.
func (p *picture) suits(kind render.SwarmKind) bool {
	if kind == render.Smoke {
		return true
	}
	return !p.Still && (kind != render.Birds || p.Weather != weather.Rain)
}

func (t *Town) swarmsOn(ground plot) []render.Swarm {
	const smokingShare, mostShedding, flockChance = 0.3, 30, 0.2
	dice := ground.dice(forSwarms)
	var swarms []render.Swarm
	for _, at := range t.chimneys {
		if ground.contains(at) && dice.Float32() < smokingShare {
			swarms = append(swarms, render.Swarm{Kind: render.Smoke, At: at})
		}
	}

	var shedding []render.Swarm
	for _, prop := range t.props {
		if prop.Sheds && ground.contains(prop.At) {
			height := prop.CrownBase + 0.8*prop.CrownRadius
			shedding = append(shedding, render.Swarm{Kind: render.Leaves, At: prop.At, Radius: prop.CrownRadius, Height: height})
		}
	}
	dice.Shuffle(len(shedding), func(i, j int) { shedding[i], shedding[j] = shedding[j], shedding[i] })
	swarms = append(swarms, shedding[:min(len(shedding), mostShedding)]...)

	if flock, hasTower := t.flockOfTower(ground); hasTower {
		return append(swarms, flock)
	}
	if dice.Float32() < flockChance {
		overhead := mesh.Raised(t.middleOf(ground.cell), between(dice, 22, 28))
		swarms = append(swarms, render.Swarm{Kind: render.Birds, At: overhead, Radius: 24})
	}
	return swarms
}

// flockOfTower wheels round the top of a plot's tallest building, if that is a tower.
func (t *Town) flockOfTower(ground plot) (flock render.Swarm, hasTower bool) {
	const clearOfWalls = 16
	tallest := 30 * district.Metre
	for _, building := range t.district.Buildings {
		if building.Height <= tallest {
			continue
		}
		bounds := building.Outline.Bounds()
		if foot := mesh.Ground(bounds.Centre()); ground.contains(foot) {
			tallest = building.Height
			top := mesh.Raised(t.land.OnEarth(foot), mesh.Metres(tallest))
			flock = render.Swarm{Kind: render.Birds, At: top, Radius: clearOfWalls + mesh.Metres(bounds.Width())/2}
			hasTower = true
		}
	}
	return flock, hasTower
}
