package districts

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"stiny/assets/content"
	"stiny/game/locale"
	"stiny/game/screens"
)

// mapHosts leaves out the materials and the people, which are most of the real content.
func (s Services) mapHosts() content.Hosts {
	hosts := s.Hosts
	hosts.Only = []content.Group{content.MapGroup}
	if hosts.TerrainURL() != "" {
		hosts.Only = append(hosts.Only, content.HeightsGroup)
	}
	return hosts
}

// missingMapContent reads files, so it is for the background.
func missingMapContent(home content.Home, hosts content.Hosts) []content.GroupStatus {
	var missing []content.GroupStatus
	for _, stock := range home.Status() {
		if hosts.Wants(stock.Group) && stock.Installed < stock.Items {
			missing = append(missing, stock)
		}
	}
	return missing
}

// offerRealMaps states the sizes and the licences, and then downloads the real maps and goes on to the one of a name.
func (s Services) offerRealMaps(name string, missing []content.GroupStatus) {
	lines := []string{locale.Text("maps.download_question")}
	for _, stock := range missing {
		args := locale.Args{Text: locale.Name("content", stock.Group), Count: screens.Megabytes(stock), Other: stock.Group.Licence()}
		lines = append(lines, locale.Fill("content.group", args))
	}
	s.Dialogs.Confirm(strings.Join(lines, "\n"), func() { s.run(s.installing(name)) })
}

func (s Services) installing(name string) work {
	home := s.Settings.Match.Home
	hosts := s.mapHosts()
	title := locale.Name("map_title", name)
	do := func(ctx context.Context, progress *tracker) (result, error) {
		report, err := home.Install(ctx, hosts, func(p content.Progress) {
			progress.waitUntil(p.RetryAt)
			progress.advance(content.MapProgress{Step: content.FetchingMap, Done: float64(p.Done) / float64(max(p.Total, 1))})
		})
		if err != nil {
			return result{}, err
		}
		failures := errors.Join(report.Failures...)
		d, err := home.MapContext(ctx, name, nil)
		if err != nil {
			return result{}, cmp.Or(failures, err)
		}
		made := result{StoredMap: content.StoredMap{District: d, Change: content.MapAdded}, name: name}
		if d.Heights == nil && len(report.Failures) > 0 {
			made.heightsProblem = report.Failures[len(report.Failures)-1]
		}
		return made, nil
	}
	failed := func(err error) { s.showFailure(title, explainDownload(err)) }
	return work{title: title, steps: []content.MapStep{content.FetchingMap}, do: do, failed: failed}
}
