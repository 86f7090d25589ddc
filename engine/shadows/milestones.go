package shadows

// These facts are milestones: bots and the forecast look for them however long ago they happened.

func (Sprinted) IsMilestone() bool    { return true }
func (Climbed) IsMilestone() bool     { return true }
func (Arrested) IsMilestone() bool    { return true }
func (Released) IsMilestone() bool    { return true }
func (TokenEarned) IsMilestone() bool { return true }
func (Found) IsMilestone() bool       { return true }
func (SealTaken) IsMilestone() bool   { return true }
func (SealMarked) IsMilestone() bool  { return true }
func (Diverted) IsMilestone() bool    { return true }

// IsMilestone is true of a sighting that shows where a seal is.
func (s Sighted) IsMilestone() bool { return s.Seal != "" }
