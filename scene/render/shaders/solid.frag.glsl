// A solid from nearby, with its material.

#if WOOD && FINE
// Most wood is thin and among leaves, so its light is found at its vertices. Bark has no shine.
// A twig is thinner than a pixel, and would sparkle if its light were carried on to the middle of one.
centroid in vec3 evenLight;      // falls alike on all of the bark
centroid in vec3 aimedLamplight; // comes from the direction toLamps
centroid in vec3 toLamps;
#endif

void main() {
    SolidPaint paint = solidPaint();
    MaterialTexel material = readMaterial();
    vec3 faceNormal = normalize(normal);
    vec3 n = bumped(faceNormal, acrossFace(faceNormal));
    vec3 albedo = color.rgb * material.tint;
    float sunShare = sunFacing(n) * sunlitOnFace();
    float roughness = material.roughness * (1.0 - paint.gloss);
#if LIT_AT_VERTICES
    vec3 light = (albedo + plainSheen(paint)) * lightAtVertices;
#elif WOOD && FINE
    vec3 light = (albedo + 0.012) * (sunlight * sunShare + evenLight + lampsToward(n, aimedLamplight, toLamps));
#else
    vec3 light = shade(albedo, n, roughness, paint.metal, sunShare, indirectLight(n, roughness));
#endif
#if COATED
    light = underClearCoat(light, faceNormal, paint.gloss);
#endif
#if LIT_AT_VERTICES
    pixel = vec4(stored(solidTinted * material.tint + solidUntinted), 1.0);
#else
    pixel = seenThrough(FINE == 1 && WOOD == 0 ? airOnSkyline(min(paint.glow, 1.0)) : air, light + color.rgb * paint.glow / 32.0);
#endif
#if FADING
    pixel.a = baseColor.a;
#endif
}
