package district

// WithPlaces returns the same streets and scenery with other places, starts and plaques. The two districts
// share their indexes and the routes that either has found, so trying many layouts costs little.
func (d *District) WithPlaces(places []Place, starts []Start, plaques []Plaque) (*District, error) {
	other := *d
	other.Places = places
	other.Starts = starts
	other.Plaques = plaques
	other.ofPlaces = &placeMemos{}
	if err := other.checkPlaces(); err != nil {
		return nil, err
	}
	return &other, nil
}
