// The sky, its clouds, and the sun or the moon and the stars. The position is the ray from the eye.
// Only WITH_DISC has the sun or the moon.

// The moon hangs a little lower than its light comes from, so that a level camera has it in view.
vec3 towardDisc() {
    return normalize(toSun - UP * (0.11 * night));
}

// moonlit is the brightness of a gibbous moon, at a point that is 1 from its middle on its rim.
float moonlit(vec2 p) {
    float inDisc = 1.0 - smoothstep(0.88, 1.0, length(p));
    vec3 n = vec3(p, sqrt(max(1.0 - dot(p, p), 0.0)));
    float day = smoothstep(-0.05, 0.3, dot(n, vec3(0.55, -0.2, 0.8)));
#if FINE
    day *= 0.3 + 0.7 * smoothstep(0.38, 0.6, textureLod(clouds, p * 0.11 + 0.3, 0.0).g);
#endif
    return inDisc * day;
}

vec3 sunOrMoon(vec3 ray, vec3 toDisc) {
    const float moonRadius = 0.016;
    vec3 offset = ray - toDisc;
    float offsetSquared = dot(offset, offset);
    // Renderer.drawSky counts on its ending here.
    float inAureole = max(1.0 - offsetSquared / 0.13, 0.0);
    vec3 aureole = sunlight * (0.5 / (1.0 + offsetSquared * 900.0) + 0.09 * inAureole) * inAureole;
    vec3 across = acrossFace(-toDisc);
    vec3 moon = vec3(2.0, 1.9, 1.6) * moonlit(vec2(dot(offset, across), offset.y) / moonRadius) * step(offsetSquared, 0.01);
    vec3 sun = sunlight * 5.0 * (1.0 - smoothstep(0.0004, 0.0008, offsetSquared));
    return aureole + mix(sun, moon, min(night * 2.0, 1.0)) * (1.0 - 0.97 * overcast);
}

// starlight puts a star in a few cells of a grid. None is smaller than a pixel, or it would twinkle as the camera turns.
float starlight(vec3 ray) {
    const float cellsPerRadian = 42.0;
    vec2 at = vec2(atan(ray.x, ray.z), ray.y) * cellsPerRadian;
    vec2 cell = floor(at);
    float chance = hash(cell);
    vec2 star = cell + 0.25 + 0.5 * vec2(hash(cell + 17.0), hash(cell + 43.0));
    float radius = clamp(2.6 * viewHalfHeight * pixelStep.y * cellsPerRadian, 0.04, 0.25);
    float spot = max(1.0 - distance(at, star) / radius, 0.0) * 0.035 / radius;
    float magnitude = max(chance * 7.0 - 6.05, 0.0);
    return spot * magnitude * magnitude * magnitude * smoothstep(0.08, 0.3, ray.y) * night * night;
}

// cloudsAt returns their colour, and in alpha how much they hide.
vec4 cloudsAt(vec3 ray, vec3 toDisc) {
    vec2 at = onCloudCeiling(ray);
    float thickness = texture(clouds, at).r + cloudCover();
    float litEdge = 0.5;
    float nearMoon = 0.0;
#if FINE
    float thicknessTowardSun = texture(clouds, at + toSun.xz * 0.008).r + cloudCover();
    litEdge = clamp((thickness - thicknessTowardSun) * 4.0 + 0.5, 0.0, 1.0);
    thickness += (texture(clouds, at * 3.0).g - 0.5) * 0.16 + (texture(clouds, at * 4.0).b - 0.5) * 0.05;
    nearMoon = night * 0.012 / (1.012 - dot(ray, toDisc));
#endif
    vec2 shares = cloudShares(thickness);
    return vec4(mix(thinCloud(ray, nearMoon, litEdge), thickCloud(ray), shares.y), shares.x * cloudOpacity(ray));
}

void main() {
    vec3 ray = normalize(position);
    vec3 toDisc = towardDisc();
    vec4 cloud = cloudsAt(ray, toDisc);
    vec3 clear = skyColor(ray);
    vec3 sky = mix(clear, cloud.rgb, cloud.a);
#if WITH_DISC
    sky += sunOrMoon(ray, toDisc) * (1.0 - 0.8 * cloud.a);
#endif
#if FINE
    sky += starlight(ray) * (1.0 - overcast) * max(1.0 - 2.0 * cloud.a, 0.0);
#endif
    // The canvas has few bits for so smooth a slope.
    pixel = vec4(stored(sky * (1.0 + 0.035 * dither())), 1.0);
}
