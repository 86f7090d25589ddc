package life

import "math"

// fleet is the vehicles that are on a lane. They are numbered by the timetable. One joins or leaves only while it is out of the picture,
// so one that comes to the end of its lane in view waits there.
type fleet struct {
	oldest, newest int
	// oldestWasShown is true if it was in the last picture.
	oldestWasShown bool
}

// timetabled is the time by which the lane's vehicles run, in intervals.
func (l *lane) timetabled() float64 {
	return (l.driving.seconds + l.headStart - l.driving.delay) / float64(l.vehicle.interval)
}

// frontOf is how far along the lane a vehicle's front is. It sets out with its rear at the start.
func (l *lane) frontOf(number int) float32 {
	v := l.vehicle
	return v.length() + v.speed*v.interval*float32(l.timetabled()-float64(number))
}

// comeAndGo brings a lane's fleet up to date.
func (p *picture) comeAndGo(l *lane) {
	const overshoot = 0.1
	v := l.vehicle
	due := int(math.Floor(l.timetabled()))
	if l.driving.fleet == nil {
		l.driving.fleet = &fleet{oldest: due - int(l.length()/(v.speed*v.interval)), newest: due}
	}
	f := l.driving.fleet
	if beyond := l.frontOf(f.oldest) - l.length(); beyond > 0 && f.oldestWasShown {
		l.driving.delay += float64(beyond / v.speed)
	}
	for f.newest < due && !p.showsVehicle(l, l.frontOf(f.newest+1)) {
		f.newest++
	}
	for ; f.oldest <= f.newest; f.oldest++ {
		front := l.frontOf(f.oldest)
		f.oldestWasShown = front < l.length()+overshoot && p.showsVehicle(l, front)
		if f.oldestWasShown || front < l.length()-brakingDistance {
			break
		}
	}
}
