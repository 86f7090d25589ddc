// Roads and grass. DISTANT leaves out the material and the reflections.

// readMirror reads the picture of the reflected set. Rough ground draws it out into upright streaks.
vec3 readMirror(vec2 ripple, float roughness) {
    vec2 centre = gl_FragCoord.xy * pixelStep + ripple * roughness * vec2(0.012, 0.07);
    vec3 sum = vec3(0.0);
    for (float tap = -2.0; tap <= 2.0; tap++) {
        float jittered = tap + hash(gl_FragCoord.xy) - 0.5;
        vec2 offset = vec2(tap * 0.0012 * roughness, jittered * (0.0006 + 0.011 * roughness));
        sum += min(textureLod(picture, centre + offset, 0.0).rgb, 6.0);
    }
    return sum * 0.2;
}

vec3 reflection(vec3 ray, vec2 ripple, float roughness) {
    // Without a mirror, houses are taken to hide the lowest sky.
    vec3 mirrorRay = reflect(ray, normal);
    vec3 sky = skyColor(mirrorRay) * (0.45 + 0.55 * smoothstep(0.03, 0.3, mirrorRay.y));
#if FINE
    if (hasMirror > 0.0) {
        // The mirror is one plane, and says little of ground that lies far from it.
        float offPlane = abs(dot(mirrorPlane, vec4(position, 1.0)));
        return mix(readMirror(ripple, roughness), sky * 0.6, smoothstep(1.5, 5.0, offPlane));
    }
#endif
    return sky;
}

// readStains returns broad noise in x and finer noise in y, about 0. Stains are smaller on wet ground.
vec2 readStains(float wet) {
#if DISTANT && !FINE
    return vec2(0.0);
#else
    float repeatsPerMetre = wet > 0.0 ? 0.022 : 0.004;
    return texture(clouds, position.xz * repeatsPerMetre).gb - 0.5;
#endif
}

// puddleShare is 1 under standing water, which gathers in stains and in the material's dark joints.
float puddleShare(float wet, vec2 stains, MaterialTexel material) {
    float depth = stains.x + stains.y * 0.4 + (wet - 1.0) * 0.3 + (1.0 - material.tint.g) * 0.08;
    float isWet = step(0.01, wet);
    float isOpenWater = step(0.999, wet);
    return max(smoothstep(0.15, 0.23, depth) * isWet, isOpenWater);
}

void main() {
    GroundPaint paint = groundPaint();
    LightMapTexel map = readLightMap(position.xz);
    vec2 stains = readStains(paint.wet);
#if DISTANT
    MaterialTexel material = MaterialTexel(vec3(1.0), 1.0);
#else
    MaterialTexel material = readMaterial();
#endif
    float wet = paint.wet;
    float puddle = puddleShare(wet, stains, material);
#if DISTANT
    vec3 n = normal;
#else
    vec3 n = mix(bumped(normal, vec3(1.0, 0.0, 0.0)), normal, puddle);
#endif

    vec3 mottling = 1.0 + (stains.x * vec3(2.2, 1.1, 0.6) + stains.y) * paint.mottle / 255.0;
    vec3 albedo = color.rgb * material.tint * mottling * (1.0 - 0.45 * puddle) * contours();
    float sunShare = sunFacing(n) * sunlit(normal);
    float openness = 1.0 - map.shelter;
    float roughness = mix(material.roughness * 0.55, 0.14, puddle);
    Lighting lamps = lamplight(n, roughness, lampStrength(map, 1.0));
    vec3 light = albedo * (sunlight * sunShare + ambient(n) * openness) + lamps.diffuse * lampAlbedo(albedo, wet);

#if !FINE
    // There is no mirror to show what shelters the ground, so it simply reflects less there.
    wet *= openness;
    puddle *= openness;
#endif
#if !DISTANT
    vec3 ray = normalize(position - eye);
    float sheen = mix(wet * wet * (0.34 + stains.x * 0.7) * material.tint.g, 1.0, puddle);
    float reflectance = sheen * (0.04 + 0.9 * fresnel(-dot(ray, normal)));
    light = mix(light, reflection(ray, n.xz - normal.xz, 1.0 - 0.94 * puddle), reflectance);
#endif
#if FINE && !DISTANT
    light += wet * 0.035 * (sunlight * sunShare * highlight(n, -ray, toSun, roughness) + lamps.shine);
#endif
    pixel = seenThrough(airHere(), light + gleam(sunShare) * wet);
}
