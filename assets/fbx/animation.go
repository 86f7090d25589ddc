package fbx

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

const ticksPerSecond = 46_186_158_000

// addAnimation keys each node at the times of its own curves, and is linear
// between them. That is exact for baked motion capture.
func (s *scene) addAnimation() error {
	animation := model.Animation{Name: "Take"}
	for _, o := range s.objects {
		for _, path := range []model.Path{model.Translation, model.Rotation} {
			channel, err := s.channel(o, path)
			if err != nil {
				return err
			}
			if len(channel.Times) > 0 {
				animation.Channels = append(animation.Channels, channel)
			}
		}
	}
	if len(animation.Channels) > 0 {
		s.model.Animations = []model.Animation{animation}
	}
	return nil
}

func (s *scene) channel(o *object, path model.Path) (model.Channel, error) {
	property := map[model.Path]string{model.Translation: "Lcl Translation", model.Rotation: "Lcl Rotation"}[path]
	out, driver := model.Channel{Node: o.node, Path: path, Interpolation: model.Linear}, o.driver(property)
	if driver == nil {
		return out, nil
	}
	var curves [3]curve
	var ticks []float64
	for axis, name := range []string{"d|X", "d|Y", "d|Z"} {
		c := curve{[]float64{0}, []float64{float64(driver.vector(name, o.vector(property, 0)[axis])[0])}}
		if keys := driver.driver(name); keys != nil {
			c = curve{keys.child("KeyTime").at(0).array, keys.child("KeyValueFloat").at(0).array}
		}
		if s.room -= len(c.ticks) / 2; s.room < 0 {
			return out, model.ErrTooLarge
		}
		if len(c.ticks) == 0 || len(c.ticks) != len(c.values) {
			return out, errors.New("an animation curve has no keys, or not one value for each")
		}
		curves[axis], ticks = c, append(ticks, c.ticks...)
	}
	slices.Sort(ticks)
	for _, tick := range slices.Compact(ticks) {
		value := mgl32.Vec3{curves[0].at(tick), curves[1].at(tick), curves[2].at(tick)}
		key := value.Mul(s.metres).Vec4(0)
		if path == model.Rotation {
			key = model.XYZW(o.rotation(value))
		}
		out.Times, out.Values = append(out.Times, float32(tick/ticksPerSecond)), append(out.Values, key)
	}
	return out, nil
}

type curve struct {
	ticks, values []float64
}

func (c curve) at(tick float64) float32 {
	next, exact := slices.BinarySearch(c.ticks, tick)
	if exact || next == 0 || next == len(c.ticks) {
		return float32(c.values[min(next, len(c.ticks)-1)])
	}
	part := (tick - c.ticks[next-1]) / (c.ticks[next] - c.ticks[next-1])
	return float32(c.values[next-1] + (c.values[next]-c.values[next-1])*part)
}
