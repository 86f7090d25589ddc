package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// leastPeakShown is in megabytes. Below it, the kernel's figure for a command is mostly that of the process which started it.
const leastPeakShown = 200

// waitTable gathers what the benchmark measures.
type waitTable struct {
	rows []*waitRow
}

// waitRow has what this build and the other took.
type waitRow struct {
	wait
	this, other map[inputSize]measured
}

func (t *waitTable) add(m measured)      { t.rowOf(m.wait).this[m.size] = m }
func (t *waitTable) addOther(m measured) { t.rowOf(m.wait).other[m.size] = m }

func (t *waitTable) rowOf(w wait) *waitRow {
	for _, row := range t.rows {
		if row.wait == w {
			return row
		}
	}
	row := &waitRow{wait: w, this: map[inputSize]measured{}, other: map[inputSize]measured{}}
	t.rows = append(t.rows, row)
	return row
}

// markdown puts the worst gap first.
func (t *waitTable) markdown(withOther bool) string {
	heads := []string{"What", "Way", "Small", "Wall (CPU)", "Large", "Wall (CPU)", "First word", "Peak", "Aim", "Gap"}
	if withOther {
		heads = append(heads, "CPU over the other's")
	}
	lines := []string{tableLine(heads), strings.Repeat("|---", len(heads)) + "|\n"}
	slices.SortStableFunc(t.rows, func(a, b *waitRow) int { return cmp.Compare(b.gap(), a.gap()) })
	for _, row := range t.rows {
		cells := row.cells()
		if withOther {
			cells = append(cells, row.ratio(smallInput)+", "+row.ratio(largeInput))
		}
		lines = append(lines, tableLine(cells))
	}
	return strings.Join(lines, "")
}

func tableLine(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

// gap is the longer wait over the aim.
func (r *waitRow) gap() float64 {
	return float64(max(r.this[smallInput].wall, r.this[largeInput].wall)) / float64(r.aim)
}

func (r *waitRow) cells() []string {
	small, large := r.this[smallInput], r.this[largeInput]
	var silence, peak string
	if longest := max(small.silence, large.silence); longest > 0 {
		silence = inSeconds(longest) + " s"
	}
	if highest := max(small.peakMegabytes, large.peakMegabytes); highest >= leastPeakShown {
		peak = fmt.Sprintf("%.0f MB", highest)
	}
	gap := fmt.Sprintf("%.1f", r.gap())
	if r.gap() > 1 {
		gap = "**" + gap + "**"
	}
	aim := fmt.Sprintf("%g s", r.aim.Seconds())
	return []string{r.what, string(r.way), small.input, small.times(), large.input, large.times(), silence, peak, aim, gap}
}

func (r *waitRow) ratio(size inputSize) string {
	this, timed := r.this[size]
	if !timed || r.other[size].cpu == 0 {
		return "–"
	}
	return fmt.Sprintf("%.2f", float64(this.cpu)/float64(r.other[size].cpu))
}

func (c cost) times() string {
	if c.wall == 0 {
		return ""
	}
	return fmt.Sprintf("%s s (%s)", inSeconds(c.wall), inSeconds(c.cpu))
}

func inSeconds(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.2f", d.Seconds())
	}
	return fmt.Sprintf("%.1f", d.Seconds())
}

func TestTheTableOfWaitsPutsTheWorstGapFirstAndComparesOnlyWhatBothBuildsDid(t *testing.T) {
	long := wait{what: "A film", way: byCommand, aim: aJob}
	late := wait{what: "A seek", way: byWindow, aim: atOnce}
	var table waitTable
	table.add(measured{long, smallInput, "draft", cost{wall: 4 * time.Second, cpu: 6 * time.Second, silence: atOnce, peakMegabytes: 700}})
	table.add(measured{long, largeInput, "whole", cost{wall: 9 * time.Second, cpu: 16 * time.Second}})
	table.addOther(measured{long, smallInput, "draft", cost{wall: 5 * time.Second, cpu: 8 * time.Second}})
	table.add(measured{late, largeInput, "long", cost{wall: 3 * atOnce, cpu: atOnce, peakMegabytes: 90}})
	const want = "| A seek | window |  |  | long | 0.30 s (0.10) |  |  | 0.1 s | **3.0** | –, – |\n" +
		"| A film | command | draft | 4.0 s (6.0) | whole | 9.0 s (16.0) | 0.10 s | 700 MB | 10 s | 0.9 | 0.75, – |\n"
	if got := table.markdown(true); !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s", got)
	}
}
