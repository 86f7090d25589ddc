package adviser

import "stiny/ai/agent"

// Brief adds the questions of fact to that of the second revision.
func (c counsel) Brief() agent.Brief {
	brief := c.briefing.Brief()
	brief.Closing = append(brief.Closing, c.quizFields())
	return brief
}
