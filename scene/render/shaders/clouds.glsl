// The colours of clouds, for the sky's vertex and fragment shaders alike.

// They lie on a ceiling, which is bent down so that they do not crowd at the horizon.
vec2 onCloudCeiling(vec3 ray) {
    return ray.xz / (abs(ray.y) + 0.14) * vec2(0.13, 0.17);
}

// cloudCover is added to their thickness.
float cloudCover() {
    return 0.06 + 0.2 * overcast;
}

// cloudShares returns how much cloud there is, and how much of that is thick.
vec2 cloudShares(float thickness) {
    return smoothstep(vec2(0.48, 0.53), vec2(0.64, 0.8), vec2(thickness));
}

float cloudOpacity(vec3 ray) {
    return 0.9 * smoothstep(0.015, 0.12, ray.y) * (1.0 - 0.9 * fog);
}

vec3 townOnClouds(vec3 ray) {
    return townGlow * max(0.9 - ray.y * 3.8, 0.0);
}

// Thin cloud takes the colour of the sunset, and is silver near the moon.
vec3 thinCloud(vec3 ray, float nearMoon, float litEdge) {
    vec3 lit = afterglow * (0.2 + 0.55 * sunFacing(ray)) + sunlight * nearMoon;
    return lit * (0.5 + litEdge) + horizon * 0.4 + vec3(0.012, 0.019, 0.032) + townOnClouds(ray);
}

vec3 thickCloud(vec3 ray) {
    return zenith * 0.4 + horizon * 0.22 + townGlow * vec3(0.1, 0.16, 0.1) + townOnClouds(ray);
}
