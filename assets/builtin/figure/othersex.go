package figure

// OfOtherSex returns a man's look as a woman's, or the reverse. The colours and the trimmings, which they are known by, stay.
func (l Look) OfOtherSex() Look {
	const menAreTallerBy = 0.1
	l.Woman = !l.Woman
	if !l.Woman {
		l.Height += menAreTallerBy
		l.HairStyle = Short
		l.Lips = mix(l.Lips, l.Skin)
		if l.HatStyle == Cloche {
			l.HatStyle = Fedora
		}
		return l
	}
	l.Height -= menAreTallerBy
	l.HairStyle = Bob
	l.Moustache, l.Beard = false, false
	return l
}

// mix is halfway between two colours.
func mix(a, b Color) Color {
	const withoutLowestBits = 0xfefefe
	return (a&withoutLowestBits + b&withoutLowestBits) / 2
}
