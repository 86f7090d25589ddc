// The way from a lit surface to the screen: through the haze, and at the end of the frame the tone curve.

// hazeColor is the sky at the horizon, which glows toward the sun.
vec3 hazeColor(vec3 ray) {
    float sunward = max(dot(ray, toSun) * 0.6 + 0.4, 0.0);
    sunward *= sunward;
    return mix(horizon, afterglow, sunward * sunward);
}

vec3 skyColor(vec3 ray) {
    float lowness = 1.0 - clamp(ray.y * 1.7, 0.0, 1.0);
    float overRoofs = max(1.0 - abs(ray.y) * 4.0, 0.0);
    return mix(zenith, hazeColor(ray), lowness * lowness * lowness) + townGlow * (overRoofs * overRoofs);
}

// veilColor is what the haze puts in front of a thing. High up it is darker than the sky, so that hills keep their outline.
vec3 veilColor(vec3 ray) {
    return skyColor(ray) * (1.0 - clamp(ray.y * 6.0 - 0.12, 0.0, 0.3));
}

const float exposure = 0.72;
// flare is added to all light, so that the darkest things are a deep blue and not black.
const vec3 flare = vec3(0.001, 0.0014, 0.0026);

// toneMap turns linear light into the screen's values, by a filmic curve that includes gamma.
vec3 toneMap(vec3 light) {
    light = max(light * exposure + flare, 0.0);
    return light * (6.2 * light + 0.6) / (light * (6.2 * light + 1.8) + 0.06);
}

// stored is what the canvas holds for some light: the light itself, unless the frame is DIRECT and has no tone pass.
vec3 stored(vec3 light) {
    return DIRECT == 1 ? toneMap(light) : light;
}

// lightShownAs undoes toneMap. No light is shown as quite white.
vec3 lightShownAs(vec3 shown) {
    shown = min(shown, 0.985);
    vec3 a = 6.2 * (1.0 - shown);
    vec3 b = 0.6 - 1.8 * shown;
    return ((sqrt(b * b + 0.24 * a * shown) - b) / (2.0 * a) - flare) / exposure;
}

// ink makes a premultiplied pixel of a colour and an opacity that were chosen for the screen. Blended as light, white would outshine
// what is under it at any opacity. This looks as it would on the screen, exactly so where it is opaque or over the usual dusk.
vec4 ink(vec3 shown, float opacity) {
#if DIRECT
    return vec4(shown, 1.0) * opacity;
#else
    const vec3 dusk = vec3(0.22);
    float through = mix((1.0 - opacity) * (1.0 - 0.7 * opacity), 1.0 - opacity, max(shown.r, max(shown.g, shown.b)));
    vec3 light = lightShownAs(mix(dusk, shown, opacity)) - lightShownAs(dusk) * through;
    return vec4(max(light, 0.0), 1.0 - through);
#endif
}

// clearness is how much of the light at this position comes through haze and mist.
float clearness(float eyeDistance) {
    // The haze begins near the target, so that an overview stays clear. viewpoint.hazeLimit counts on that.
    float depth = max(eyeDistance - targetDistance * 0.85, 0.0) * hazeDensity;
    float throughHaze = exp2(-depth * (0.25 + 3.0 * fog + depth * depth * 3.0));
    vec2 fromCentre = lightMapUV(position.xz) - 0.5;
    float mist = isMisty * smoothstep(0.24, 0.75, dot(fromCentre, fromCentre));
    return throughHaze * (1.0 - mist);
}

// skylineClearness is that of something bright, which shows through the haze where it stands against the sky. Its twin is
// tileFilter.risesAboveHorizon.
float skylineClearness() {
    vec3 fromEye = position - eye;
    float eyeDistance = length(fromEye);
    return 0.9 * exp2(-eyeDistance / 2400.0) * (1.0 - fog) * (1.0 - 0.7 * rain) * smoothstep(0.02, 0.05, fromEye.y / eyeDistance);
}

// airHere is the colour of what lies between the eye and this position, and in alpha its clearness.
vec4 airHere() {
    vec3 fromEye = position - eye;
    float eyeDistance = length(fromEye);
    return vec4(veilColor(fromEye / eyeDistance), clearness(eyeDistance));
}

// airBetween is that for a pixel. The air hardly changes across a small face or one that is far below, so those take it from their
// vertices, and in plain shading all do.
vec4 airBetween() {
    return FINE == 1 && DISTANT + COATED + WOOD == 0 ? airHere() : air;
}

// airOnSkyline is that for a building, which keeps some of its form on a distant hill. Shine runs up to 1, for what is floodlit.
vec4 airOnSkyline(float shine) {
    vec4 between = airBetween();
    return vec4(between.rgb, max(between.a, max(shine, 0.36) * skylineClearness()));
}

// byNightEyes turns dim light toward a grey blue, as the eye does. A red roof or a lawn in moonlight is then not merely black.
vec3 byNightEyes(vec3 light) {
    float brightness = dot(light, vec3(0.35, 0.5, 0.15));
    float dimness = night * 0.03 / (0.06 + brightness * 1.5);
    return mix(light, brightness * vec3(0.72, 1.05, 1.75), dimness);
}

// seenThrough makes an opaque pixel of the light that leaves this position.
vec4 seenThrough(vec4 between, vec3 light) {
    // A lit window is still seen where the wall around it is lost.
    vec3 piercing = FINE == 1 ? max(light - 0.25, 0.0) * (0.5 * (sqrt(max(between.a, 0.0)) - between.a)) : vec3(0.0);
    return vec4(stored(mix(between.rgb, byNightEyes(light), between.a) + piercing), 1.0);
}

vec4 finish(vec3 light) {
    return seenThrough(airBetween(), light);
}
