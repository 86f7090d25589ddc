// The way from a lit surface to the screen: through the haze, and then the tone curve.

// hazeColor is the sky at the horizon, which glows toward the sun.
vec3 hazeColor(vec3 ray) {
    float sunward = max(dot(ray, toSun) * 0.6 + 0.4, 0.0);
    sunward *= sunward;
    return mix(horizon, afterglow, sunward * sunward);
}

vec3 skyColor(vec3 ray) {
    float lowness = 1.0 - clamp(ray.y * 1.7, 0.0, 1.0);
    return mix(zenith, hazeColor(ray), lowness * lowness * lowness);
}

// veilColor is what the haze puts in front of a thing. High up it is darker than the sky, so that hills keep their outline.
vec3 veilColor(vec3 ray) {
    return skyColor(ray) * (1.0 - clamp(ray.y * 6.0 - 0.12, 0.0, 0.3));
}

// toneMap turns linear light into the screen's values, by a filmic curve that includes gamma.
vec3 toneMap(vec3 light) {
    const float exposure = 0.72;
    light = max(light * exposure - 0.002, 0.0);
    return light * (6.2 * light + 0.5) / (light * (6.2 * light + 1.7) + 0.06);
}

// clearness is how much of the light at this position comes through haze and mist.
float clearness(float eyeDistance) {
    // The haze begins near the target, so that an overview stays clear. viewpoint.hazeLimit counts on that.
    float depth = max(eyeDistance - targetDistance * 0.85, 0.0) * hazeDensity;
    float throughHaze = exp2(-depth * (0.25 + depth * depth * 3.0));
    vec2 fromCentre = lightMapUV(position.xz) - 0.5;
    float mist = isMisty * smoothstep(0.24, 0.75, dot(fromCentre, fromCentre));
    return throughHaze * (1.0 - mist);
}

// finish makes an opaque pixel of the light that leaves this position.
vec4 finish(vec3 light) {
    vec3 fromEye = position - eye;
    float eyeDistance = length(fromEye);
    vec3 hazed = mix(veilColor(fromEye / eyeDistance), light, clearness(eyeDistance));
    return vec4(toneMap(hazed), 1.0);
}
