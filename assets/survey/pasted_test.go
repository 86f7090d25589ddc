package survey_test

import (
	"errors"
	"math"
	"testing"

	"stiny/assets/survey"
	"stiny/engine/district"
)

func TestAPlaceIsReadAsPeoplePasteIt(t *testing.T) {
	formsByPlace := map[district.LatLon][]string{
		{Lat: 50.0868, Lon: 14.4125}: {
			"50.0868,14.4125", " 50.0868, 14.4125\n", "50.0868 14.4125", "50.0868\t14.4125", "50.0868;14.4125", "(50.0868, 14.4125)",
			"50,0868 14,4125", "50,0868, 14,4125", "50,0868,14,4125", "50,0868; 14,4125", "+50.0868,+14.4125", "50.0868°, 14.4125°",
			`"50.0868, 14.4125"`, "„50,0868; 14,4125“", "“50.0868, 14.4125”.",
			"'50.0868,14.4125'", "50.0868, 14.4125.", `50°5'12.5" 14°24'45",`,
			"50.0868N, 14.4125E", "50.0868° N 14.4125° E", "n50.0868 e14.4125", "14.4125E 50.0868N", "50.0868N14.4125E", "N50.0868E14.4125",
			`50°05'12.5"N 14°24'45.0"E`, "50°5′12.5″N\u00a014°24′45″E", "N 50° 05.208 E 014° 24.750", "N 50°5.208', E 14°24.75'",
			"50°5′12,5″ s.\u00a0š., 14°24′45″ v. d.", `50° 5' 12.5'' 14° 24' 45''`, "Lat: 50.0868, Lon: 14.4125", "GPS: 50.0868N, 14.4125E",
			"https://www.openstreetmap.org/#map=17/50.0868/14.4125&layers=C",
			"openstreetmap.org/way/12345#map=18/50.0868/14.4125",
			"https://www.openstreetmap.org/?mlon=14.4125&mlat=50.0868#map=12/50.1/14.5",
			"https://www.openstreetmap.org/?lat=50.0868&lon=14.4125&zoom=15",
			"geo:50.0868,14.4125?z=17", "geo:50.0868,14.4125,190;u=35", "geo:0,0?q=50.0868,14.4125(Most)",
			"https://www.google.com/maps/@50.0868,14.4125,17z?entry=ttu",
			"https://www.google.com/maps/place/Karl%C5%AFv+most/@50.09,14.40,15z/data=!4m6!3m5!8m2!3d50.0868!4d14.4125!16z",
			"https://www.google.com/maps/search/?api=1&query=50.0868%2C14.4125",
			"Look: https://maps.google.com/?q=50.0868,+14.4125 tonight",
			"https://mapy.cz/zakladni?x=14.4125&y=50.0868&z=17",
			"https://mapy.com/cs/turisticka?source=coor&id=14.4125%2C50.0868&x=14.5&y=50.1&z=12",
		},
		{Lat: -33.45, Lon: -70.65}: {
			"-33.45,-70.65", "−33.45, −70.65", "-33,45 -70,65", "33.45S 70.65W", "S 33°27' W 70°39'", "-33°27' -70°39'", "-33.45° -70.65°",
			"https://www.openstreetmap.org/#map=15/-33.45/-70.65",
		},
		{Lat: 50, Lon: 14}:          {"50,14", "50 14", "50° 14°"},
		{Lat: -0.5, Lon: 179.99}:    {"-0°30' 179.99", "-.5,179.99"},
		{Lat: 51.5110, Lon: 0.0550}: {"https://osm.org/go/0EEQjE--", "https://www.openstreetmap.org/go/0EEQjE--?m="},
	}
	for want, forms := range formsByPlace {
		for _, form := range forms {
			// The short link is for zoom 9, and no more exact than that.
			const tolerance = 0.0005
			got, err := survey.ParsePlace(form)
			if err != nil || math.Abs(got.Lat-want.Lat) > tolerance || math.Abs(got.Lon-want.Lon) > tolerance {
				t.Errorf("%q gives %v: %v", form, got, err)
			}
		}
	}
}

func TestWhatIsNoPlaceIsRefusedWithTheCause(t *testing.T) {
	textsByError := map[error][]string{
		survey.ErrNotAPlace: {
			"", "Prague", "50.0868", "50.0868N", "NaN,NaN", "50N 14N", "14E 15W", "50°75' 14°10'", "50.1 14.2 300", "50,1,14.2",
			"Lon: 14.4125, Lat: 50.0868",
		},
		survey.ErrOffTheMap: {"139.69,35.68", "50,190.5", "89.9 0", "https://www.openstreetmap.org/#map=3/95/14"},
		survey.ErrLinkWithoutPlace: {
			"https://www.openstreetmap.org/relation/435514", "https://maps.app.goo.gl/AbCdEf123", "https://mapy.cz/s/gubaleveho",
			"geo:0,0?q=Praha", "https://example.org/chart?x=1&y=2",
		},
	}
	for want, texts := range textsByError {
		for _, text := range texts {
			if at, err := survey.ParsePlace(text); !errors.Is(err, want) {
				t.Errorf("%q gives %v: %v", text, at, err)
			}
		}
	}
}
