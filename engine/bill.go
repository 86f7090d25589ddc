package engine

// Bill sums some calls.
type Bill struct {
	Calls     int   `json:"calls"`
	Cost      Money `json:"cost_usd"`
	Unsettled Money `json:"unsettled_usd"`
}

// Add counts more calls.
func (b *Bill) Add(calls ...Call) {
	for _, call := range calls {
		b.Calls++
		b.Cost += call.Cost
		b.Unsettled += call.Unsettled
	}
}
