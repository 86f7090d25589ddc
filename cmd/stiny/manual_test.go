package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stiny/tools/testenv"
)

func manualPages() []string {
	return append(testenv.Must(filepath.Glob("../../docs/*.md")), "../../README.md", "../../CHANGELOG.md")
}

func markdownOf(path string) string { return string(testenv.Must(os.ReadFile(path))) }

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(path string) []string {
	var anchors []string
	dropped := regexp.MustCompile(`[^\p{L}\p{N} _-]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.+)$`).FindAllStringSubmatch(markdownOf(path), -1) {
		anchors = append(anchors, strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	for _, page := range manualPages() {
		for _, parts := range link.FindAllStringSubmatch(markdownOf(page), -1) {
			target, anchor := page, parts[2]
			if parts[1] != "" {
				target = filepath.Join(filepath.Dir(page), parts[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(target), anchor) {
				t.Errorf("%s: %s has no heading %q", page, target, anchor)
			}
		}
	}
}

func TestEveryExampleInTheManualIsACommandLineThatParses(t *testing.T) {
	example := regexp.MustCompile(`(?m)^(?:bin/)?stiny ([^#>|\n]*)`)
	word := regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
	parsed := 0
	for _, page := range manualPages() {
		for _, line := range example.FindAllStringSubmatch(markdownOf(page), -1) {
			// A synopsis has its optional parts in brackets.
			required, _, _ := strings.Cut(strings.ReplaceAll(line[1], "LAT,LON", "50.02,14.44"), "[")
			args := word.FindAllString(required, -1)
			for i := range args {
				args[i] = strings.Trim(args[i], `'"`)
			}
			parsed++
			if _, err := newParser(&world{stdout: io.Discard, stderr: io.Discard}).Parse(withSouthernPlace(args)); err != nil {
				t.Errorf("%s: stiny %s: %v", page, line[1], err)
			}
		}
	}
	if parsed == 0 {
		t.Error("the manual has no examples")
	}
}
