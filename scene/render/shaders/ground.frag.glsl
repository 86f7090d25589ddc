// detail.y is how wet the ground is, and detail.w how mottled.
vec3 undisplay(vec3 shown) {
    shown *= shown;
    return 0.76 * shown / (1.04 - shown);
}

// mirrored is what the ground reflects, drawn out into streaks where it is rough.
vec3 mirrored(vec3 ray, vec2 ripple, float rough) {
#if DETAIL
    if (rim.w > 0.0) {
        vec2 at = gl_FragCoord.xy * screen.xy + ripple * rough * vec2(0.012, 0.07);
        vec3 sum = vec3(0.0);
        for (float tap = -2.0; tap <= 2.0; tap++) {
            sum += undisplay(textureLod(picture, at + vec2(tap * 0.0012 * rough, (tap + hash(gl_FragCoord.xy) - 0.5) * (0.0006 + 0.011 * rough)), 0.0).rgb);
        }
        return sum * 0.2;
    }
#endif
    // Without a mirror, houses are taken to hide the lowest sky.
    return skyColor(vec3(ray.x, -ray.y, ray.z)) * (0.45 + 0.55 * smoothstep(0.03, 0.3, -ray.y));
}

void main() {
    vec3 ray = normalize(position - eye.xyz), pool = pools(position.xz);
#if DISTANT && !DETAIL
    vec2 blots = vec2(0.0);
#else
    vec2 blots = texture(clouds, position.xz * (detail.y > 0.0 ? 0.022 : 0.004)).gb - 0.5;
#endif
#if DISTANT
    vec4 stuff = vec4(1.0);
#else
    vec4 stuff = material(grain);
#endif
    float wet = detail.y / 255.0, puddle = smoothstep(0.15, 0.23, blots.x + blots.y * 0.4 + (wet - 1.0) * 0.3 + (1.0 - stuff.g) * 0.08);
    puddle = max(puddle * step(0.01, wet), step(0.999, wet));
    vec3 n = DISTANT == 1 ? vec3(0, 1, 0) : mix(bumped(vec3(0, 1, 0), grain), vec3(0, 1, 0), puddle);
    vec3 albedo = color.rgb * stuff.rgb * (1.0 + (blots.x * vec3(2.2, 1.1, 0.6) + blots.y) * detail.w / 255.0) * (1.0 - 0.45 * puddle);
    float direct = max(dot(n, toSun.xyz), 0.0) * sunlit(position, vec3(0, 1, 0));
    vec3 light = albedo * (sun.rgb * direct + (ambient(n) + firelight(n)) * (1.0 - pool.r) + lampColor * (zenith.w * pool.g * pool.g));
#if !DETAIL
    wet *= 1.0 - pool.r;
    puddle *= 1.0 - pool.r;
#endif
#if !DISTANT
    float sheen = mix(wet * wet * (0.34 + blots.x * 0.7) * stuff.g, 1.0, puddle);

    light = mix(light, mirrored(ray, n.xz, 1.0 - 0.94 * puddle), sheen * (0.04 + 0.9 * fresnel(-ray.y)));
#endif
#if DETAIL && !DISTANT
    light += sun.rgb * direct * wet * 0.035 * glint(n, -ray, mix(stuff.a * 0.55, 0.14, puddle));
#endif
    pixel = hazed(light + gleam(direct) * wet);
}
