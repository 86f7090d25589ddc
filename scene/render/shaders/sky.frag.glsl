// The sky, its clouds and the sun. The position is the ray from the eye.

vec3 withClouds(vec3 sky, vec3 ray, float sunward) {
    // They lie on a ceiling, which is bent down so that they do not crowd at the horizon.
    vec2 at = ray.xz / (ray.y + 0.14) * vec2(0.075, 0.15);
    float thickness = texture(clouds, at).r;
    float litEdge = 0.5;
#if FINE
    thickness += (texture(clouds, at * 5.0).g - 0.5) * 0.1;
    float thicknessTowardSun = texture(clouds, at + toSun.xz * 0.008).r;
    litEdge = clamp((thickness - thicknessTowardSun) * 4.0 + 0.5, 0.0, 1.0);
#endif
    // Thin cloud takes the colour of the sunset, and thick cloud is dark.
    vec3 thinColor = afterglow * vec3(0.62, 0.6, 0.62) * (0.35 + 0.9 * sunward) * (0.5 + litEdge) + horizon * 0.3;
    vec3 thickColor = zenith * 0.55 + horizon * 0.3;
    vec3 cloudColor = mix(thinColor, thickColor, smoothstep(0.55, 0.8, thickness));
    float aboveHaze = smoothstep(0.015, 0.12, ray.y);
    return mix(sky, cloudColor, smoothstep(0.47, 0.62, thickness) * aboveHaze * 0.85);
}

void main() {
    vec3 ray = normalize(position);
    float sunward = sunFacing(ray);
    vec3 sky = withClouds(skyColor(ray), ray, sunward);
    float nearSun = max(sunward * 25.0 - 24.0, 0.0);
    float aureole = 0.2 * nearSun * nearSun * nearSun;
    float disc = 5.0 * smoothstep(0.9996, 0.9998, sunward);
    pixel = vec4(stored(sky + sunlight * (aureole + disc)), 1.0);
}
