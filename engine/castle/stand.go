package castle

// TakesStand is true of a statement that can be agreed with or disputed.
func (s Stated) TakesStand() bool {
	_, takesOne := stanceOf(s)
	return takesOne
}
