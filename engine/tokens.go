package engine

// Tokens is the usage of one call. Prompt includes what was read from the provider's cache and what
// was written to it. Output excludes Thinking.
type Tokens struct {
	Prompt     int64 `json:"prompt"`
	Cached     int64 `json:"cached"`
	CacheWrite int64 `json:"cache_write,omitempty"`
	Output     int64 `json:"output"`
	Thinking   int64 `json:"thinking"`
}

// Add counts another call's usage in.
func (t *Tokens) Add(other Tokens) {
	t.Prompt += other.Prompt
	t.Cached += other.Cached
	t.CacheWrite += other.CacheWrite
	t.Output += other.Output
	t.Thinking += other.Thinking
}
