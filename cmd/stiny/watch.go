package main

type watchCommand struct {
	matchWindowFlags
}

func (c *watchCommand) Run(w *world) error {
	options, err := c.options(w)
	if err != nil {
		return err
	}
	// Checked as if with no window, so that a human in a seat is refused.
	if err := options.Check(); err != nil {
		return err
	}
	return c.openMatch(w, options)
}
