// A pond, a river or the sea. The picture is the set's mirror image, stored as the canvas is.
// The second is waves that tile: their slope in red and green, and their height in blue.

// readWaves lays that picture so many metres wide, turned to a heading. It drifts by whole widths in a period of the clock.
vec3 readWaves(float metres, vec2 heading, float widthsPerPeriod) {
    mat2 turn = mat2(heading.x, -heading.y, heading.y, heading.x);
    vec2 at = turn * position.xz / metres + vec2(widthsPerPeriod * clock / CLOCK_PERIOD, 0.0);
    vec3 waves = texture(secondPicture, at).rgb * 2.0 - 1.0;
    return vec3(waves.xy * turn, waves.z);
}

// shoreShare rises from 0 to 1 over the last metres before the bank. The height map is not at the water's level there.
float shoreShare(vec2 sway) {
    float share = 0.0;
#if FINE
    for (int i = 0; i < 6; i++) {
        float angle = float(i) * 2.4;
        vec2 tap = position.xz + sway + vec2(cos(angle), sin(angle)) * (1.5 + 0.8 * float(i));
        share += smoothstep(0.2, 1.0, abs(landHeight(tap) - position.y));
    }
    vec2 fromCentre = abs(lightMapUV(position.xz) - 0.5);
    share *= step(max(fromCentre.x, fromCentre.y), 0.49) / 3.0;
#endif
    return min(share, 1.0);
}

// reflection is the sky, or the town where the mirror is at this water's level. Waves draw it out into upright streaks.
vec3 reflection(vec3 ray, vec3 n, float roughness) {
    vec3 mirrorRay = reflect(ray, n);
    // A wave's face is what is seen of it, so rough water shows the higher, darker sky.
    mirrorRay.y = abs(mirrorRay.y) + 0.22 * roughness;
    vec3 sky = skyColor(normalize(mirrorRay));
    if (UNMIRRORED == 0 && hasWaterMirror > 0.0) {
        vec2 level = normalize(ray.xz + 1e-5);
        vec2 ripple = vec2(dot(n.xz, vec2(-level.y, level.x)) * 0.1, dot(n.xz, level) * 0.42);
        vec2 centre = gl_FragCoord.xy * pixelStep + ripple;
        vec3 town = vec3(0.0);
        const float taps = FINE == 1 ? 4.0 : 1.0;
        for (float tap = 0.5 - taps / 2.0; tap < taps / 2.0; tap++) {
            vec3 mirrored = textureLod(picture, centre + vec2(0.0, tap * (0.003 + 0.008 * roughness)), 0.0).rgb;
            town += min(DIRECT == 1 ? lightShownAs(mirrored) : mirrored, 8.0);
        }
        float atLevel = 1.0 - smoothstep(1.0, 4.0, abs(position.y - waterLevel));
        return mix(sky, town / taps, hasWaterMirror * atLevel * (1.0 - 0.3 * roughness));
    }
    return sky;
}

void main() {
    LightMapTexel map = readLightMapAt(inLightMap);
    // Where the light map has lamps leave streaks, the water is a harbour's, and as calm as a river.
    float sea = min(waterWaves(), mix(1.0, 0.16, map.wetRoad));
    // Gusts roughen it in patches, which is all that shows from far above.
    vec2 inGusts = position.xz * 0.0017 + vec2(clock / CLOCK_PERIOD, 0.0);
    float gust = (DIRECT == 1 ? textureLod(clouds, inGusts, 0.0) : texture(clouds, inGusts)).g;
    vec3 swell = readWaves(113.0, vec2(0.8, 0.6), 13.0);
#if FINE
    // Two swells cross, and the gusts choose between them, so that neither is seen to repeat.
    swell = mix(swell, readWaves(179.0, vec2(0.96, 0.28), 10.0), smoothstep(0.3, 0.7, gust));
#endif
    vec3 waves = readWaves(23.0, vec2(0.28, 0.96), 24.0);
    vec2 slope = swell.xy * (0.02 + 0.26 * sea * sea) + waves.xy * (0.035 + 0.24 * sea);
#if FINE
    vec3 ripples = readWaves(4.7, vec2(-0.6, 0.8), 41.0);
    slope += ripples.xy * (0.035 + 0.17 * sea);
#else
    vec3 ripples = vec3(0.0);
#endif
    slope = slope * (0.35 + 1.3 * gust) + rainSlope() * 0.12;
    vec3 n = normalize(vec3(-slope.x, 1.0, -slope.y));
    vec3 ray = normalize(position - eye);

    float sunny = DIRECT == 1 ? map.sunny : sunlit(UP);
    Lighting lamps = lamplight(n, 0.0, lampStrength(map, 0.7));
    vec3 daylight = sunlight * sunFacing(n) * sunny + skyOn(n) * (1.0 - map.shelter);
    float shore = shoreShare(waves.xy * 2.0);
    // Light comes through the crests, and back from the shallows.
    vec3 body = color.rgb * (1.0 + vec3(0.2, 0.55, 0.35) * (sea * (swell.z + waves.z) + shore * (0.3 + sea)));
    vec3 light = body * (daylight + lamps.diffuse * 0.5);

    // True water would reflect a fiftieth from above, and be black at dusk.
    float reflectance = 0.11 + 0.07 * gust + 0.72 * fresnel(-dot(ray, n) + 0.12 * sea);
    light = mix(light, reflection(ray, n, sea), reflectance) + skyOnFace * gleamShare() * vec3(0.04, 0.08, 0.08) * (0.3 + gust + 2.5 * slope.x);
    light += 0.05 * (sunlight * sunFacing(n) * sunny * highlight(n, -ray, toSun, 0.16 + 0.1 * sea) + lamps.shine);

    // The sea breaks at its highest crests, and on the shore.
    float churn = swell.z * 0.5 + waves.z * 0.5 + ripples.z * 0.25 + (gust - 0.5) * 0.5 + shore * 0.55;
    float foam = smoothstep(0.55, 0.9, churn) * smoothstep(0.5, 1.0, sea);
    light = mix(light, 0.5 * (daylight + lamps.diffuse), foam * 0.8);
    // The haze leaves the sea darker than the sky, so that there is a horizon.
    pixel = seenThrough(airHere() * (1.0 - vec4(0.55, 0.45, 0.35, 0.0) * sea * sea), light);
}
