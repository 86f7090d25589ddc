package face

// Expression names a face that stands still, for a picture.
type Expression string

// expressions begins with the moods, under their own names.
var expressions = []struct {
	name     Expression
	controls Controls
}{
	{"calm", Controls{}},
	{Expression(Glad), Controls{Mood: Glad.Shapes()}},
	{Expression(Worried), Controls{Mood: Worried.Shapes()}},
	{Expression(Angry), Controls{Mood: Angry.Shapes()}},
	{Expression(Surprised), Controls{Mood: Surprised.Shapes()}},
	{Expression(Sad), Controls{Mood: Sad.Shapes()}},
	{Expression(Sly), Controls{Mood: Sly.Shapes()}},
	{"smile", Controls{Mood: Shapes{SmileLeft: 0.8, SmileRight: 0.8, Squint: 0.35}}},
	{"blink", Controls{Blink: 1}},
	{"glance", Controls{Gaze: Gaze{Yaw: 0.7, Pitch: 0.1}}},
	{"speak", Controls{
		Mood:  Shapes{SmileLeft: 0.55, SmileRight: 0.42, Squint: 0.25},
		Lips:  Lips{Open: 0.34, Round: 0.12},
		Brows: 0.35,
	}},
	{"oo", Controls{Lips: Lips{Open: 0.3, Round: 1}}},
	{"ee", Controls{Lips: Lips{Open: 0.3, Wide: 0.9}}},
}

// Expressions lists them all.
func Expressions() []Expression {
	var names []Expression
	for _, expression := range expressions {
		names = append(names, expression.name)
	}
	return names
}

// Controls returns the expression. One that is not known is calm.
func (e Expression) Controls() Controls {
	for _, expression := range expressions {
		if expression.name == e {
			return expression.controls
		}
	}
	return Controls{}
}
