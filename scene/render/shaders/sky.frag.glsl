void main() {
    vec3 ray = normalize(position), sky = skyColor(ray);
    float sunward = max(dot(ray, toSun.xyz), 0.0), high = smoothstep(0.015, 0.12, ray.y);
    vec2 at = ray.xz / (ray.y + 0.14) * vec2(0.075, 0.15);
    float cloud = texture(clouds, at).r, edge = 0.5;
#if DETAIL
    cloud += (texture(clouds, at * 5.0).g - 0.5) * 0.1;
    edge = clamp((cloud - texture(clouds, at + toSun.xz * 0.008).r) * 4.0 + 0.5, 0.0, 1.0);
#endif
    // Thin cloud takes the colour of the sunset, and thick cloud is dark.
    vec3 lit = afterglow.rgb * vec3(0.62, 0.6, 0.62) * (0.35 + 0.9 * sunward) * (0.5 + edge) + horizon.rgb * 0.3;
    sky = mix(sky, mix(lit, zenith.rgb * 0.55 + horizon.rgb * 0.3, smoothstep(0.55, 0.8, cloud)), smoothstep(0.47, 0.62, cloud) * high * 0.85);
    pixel = vec4(display(sky + sun.rgb * (0.2 * pow(sunward, 90.0) + 5.0 * smoothstep(0.9996, 0.9998, sunward))), 1.0);
}
