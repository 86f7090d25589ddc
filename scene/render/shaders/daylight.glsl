// The sun, the sky and the light map, for vertex and fragment shaders alike.

uniform sampler2DShadow wideShadowMap;
uniform sampler2D lightMap;

// usualSunShare is how much of the sun's light falls on level ground among houses and trees.
const float usualSunShare = 0.22;

// sunFacing is the share of sunlight that falls on a surface, before shadows.
float sunFacing(vec3 n) {
    return max(dot(n, toSun), 0.0);
}

vec3 ambient(vec3 n) {
    return (skyLight * vec4(n, 1.0)).rgb;
}

// inWideShadow is where the wide map shows this position, lifted along a normal.
vec3 inWideShadow(vec3 n) {
    return (toWideShadow * vec4(position + (n * 1.2 + toSun) * wideShadowTexel, 1.0)).xyz;
}

// readWideShadow is 0 in shadow, and 1 in the sun or beyond the map.
float readWideShadow(vec3 inMap) {
    float beyondMap = step(0.5, max(abs(inMap.x - 0.5), abs(inMap.y - 0.5)));
    return max(textureLod(wideShadowMap, inMap, 0.0), beyondMap);
}

// wideSunlit takes a point that is lifted clear of its own surface.
float wideSunlit(vec3 lifted) {
    return readWideShadow((toWideShadow * vec4(lifted, 1.0)).xyz);
}

// sunOnVertex is that for this position, on a face whose shadows have no edge.
float sunOnVertex(vec3 n) {
    return wideSunlit(position + (n * 1.2 + toSun * 3.0) * wideShadowTexel);
}

// inNearShadow is the same as inWideShadow, for the near map.
vec3 inNearShadow(vec3 n) {
    return (toNearShadow * vec4(position + (n * 2.2 + toSun * 1.5) * nearShadowTexel, 1.0)).xyz;
}

// nearShadowShare falls to 0 at the edges of that map, where it gives way to the wide one.
float nearShadowShare(vec3 inMap) {
    vec2 fromCentre = abs(inMap.xy - 0.5);
    float share = nearShadowTexel > 0.0 ? 1.0 - smoothstep(0.42, 0.49, max(fromCentre.x, fromCentre.y)) : 0.0;
    return share * nearShadowDisc.w * (1.0 - smoothstep(0.7, 1.0, distance(position.xz, nearShadowDisc.xy) * nearShadowDisc.z));
}

// The light map shows the set from above. Each of these runs from 0 to 1.
struct LightMapTexel {
    float shelter; // from the sky
    float lamplight;
    float wetRoad;
    float sunny;   // on the ground
};

LightMapTexel readLightMapAt(vec2 inMap) {
    vec4 texel = textureLod(lightMap, inMap, 0.0);
    return LightMapTexel(texel.r, texel.g, texel.b, texel.a);
}

LightMapTexel readLightMap(vec2 xz) {
    return readLightMapAt(lightMapUV(xz));
}

// lampStrength times lampColor is the lamps' light. Lowness is 1 on the ground, and falls to 0 above the lamps.
float lampStrength(LightMapTexel map, float lowness) {
    return (BRIGHTEST_MAPPED * lampBrightness * map.lamplight) * (map.lamplight * lowness);
}

// nearGround is 1 for this position on the ground, and falls to 0 above the lamps.
float nearGround() {
    return clamp(1.0 - height * 0.13, 0.0, 1.0);
}

// lampsOnFace is lampStrength for something that stands.
float lampsOnFace(LightMapTexel map, vec3 n) {
    return lampStrength(map, nearGround()) * (0.5 + 0.5 * n.y);
}

// opennessOfFace is the share of the sky's light that reaches it.
float opennessOfFace(LightMapTexel map) {
    float low = nearGround();
    return 1.0 - (map.shelter * low) * (low * low);
}

// indirectOnVertex is all but the sun's light at this position, where it is LIT_AT_VERTICES.
vec3 indirectOnVertex(vec3 n) {
    LightMapTexel map = readLightMap(position.xz + n.xz * 0.9);
    return lampColor * lampsOnFace(map, n) + ambient(n) * opennessOfFace(map);
}

// plainShine is what a face returns whatever its colour, in plain shading.
vec3 plainShine(vec3 diffuseLight, vec3 sky, vec3 n, float roughness) {
    float gloss = 1.0 - roughness;
    return 0.012 * diffuseLight + sky * gloss * gloss * (0.03 + 0.06 * n.y);
}

// distantSolidLight shades a solid that is too far away for its texture and its shine to be seen.
vec3 distantSolidLight(float sunny) {
    return color.rgb * (sunlight * sunFacing(normal) * sunny + ambient(normal) * 1.1 + solidPaint().glow / 32.0);
}
