// The clear coat of lacquer and glass, which mirrors the street.

// mirroredStreet is what a ray from this position meets, other than the sky: the lamplit road below, and lit windows all round.
vec3 mirroredStreet(vec3 ray) {
    float windows = smoothstep(0.58, 0.75, textureLod(clouds, ray.xz * 0.35 + position.xz * 0.012 + ray.y * 0.6, 1.0).g);
    return mirroredRoad(ray) + lampColor * (windows * litWindowShare * smoothstep(0.0, 0.06, ray.y) * smoothstep(0.4, 0.15, ray.y));
}

// mirroredLamps has the nearest ones. Where the ray turns by more than a lamp's width in a pixel, that is spread out so as not to sparkle.
vec3 mirroredLamps(vec3 ray, float turnInPixel) {
    const float globeRadius = 0.3;
    vec3 sum = vec3(0.0);
    for (int row = 0; row < MOST_SHADOWED_LAMPS; row++) {
        vec3 toLamp = shadowedLamps[row].position - position;
        float distanceSquared = dot(toLamp, toLamp) + 0.1;
        float width = globeRadius * globeRadius / distanceSquared;
        float spread = width + turnInPixel * turnInPixel;
        float offBy = 2.0 - 2.0 * dot(ray, toLamp) * inversesqrt(distanceSquared - 0.09);
        float glint = 1.0 / (1.0 + offBy / spread);
        sum += shadowedLamps[row].color * (lampShadows[row].z * glint * glint * width / spread);
    }
    return sum * 14.0;
}

// underClearCoat changes the light of only the glossiest paints.
vec3 underClearCoat(vec3 light, vec3 n, float gloss) {
#if FINE
    vec3 toEye = normalize(eye - position);
    vec3 ray = reflect(-toEye, n);
    vec3 mirrored = mirroredStreet(ray) + mirroredLamps(ray, length(fwidth(ray)));
    return mix(light, light * 0.55 + mirrored * coatReflectance(dot(n, toEye)), step(0.9, gloss));
#else
    return underPlainCoat(light, n, gloss);
#endif
}
