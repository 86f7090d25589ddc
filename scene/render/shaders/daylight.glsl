// The sun, the sky and the light map, for vertex and fragment shaders alike.

uniform sampler2DShadow wideShadowMap;
uniform sampler2D lightMap;

// sunFacing is the share of sunlight that falls on a surface, before shadows.
float sunFacing(vec3 n) {
    return max(dot(n, toSun), 0.0);
}

vec3 ambient(vec3 n) {
    return (skyLight * vec4(n, 1.0)).rgb;
}

// wideSunlit is 0 in shadow, and 1 in the sun or beyond the map. The point must be lifted clear of its own surface.
float wideSunlit(vec3 lifted) {
    vec3 inMap = (toWideShadow * vec4(lifted, 1.0)).xyz;
    float beyondMap = step(0.5, max(abs(inMap.x - 0.5), abs(inMap.y - 0.5)));
    return max(textureLod(wideShadowMap, inMap, 0.0), beyondMap);
}

// inNearShadow is where the near map shows this position, lifted along a normal. W is that map's share: it gives way to the wide one at
// its edges.
vec4 inNearShadow(vec3 n) {
    vec3 lifted = position + (n * 2.2 + toSun * 1.5) * nearShadowTexel;
    vec3 inMap = (toNearShadow * vec4(lifted, 1.0)).xyz;
    vec2 fromCentre = abs(inMap.xy - 0.5);
    float share = nearShadowTexel > 0.0 ? 1.0 - smoothstep(0.42, 0.49, max(fromCentre.x, fromCentre.y)) : 0.0;
    share *= nearShadowDisc.w * (1.0 - smoothstep(0.7, 1.0, distance(position.xz, nearShadowDisc.xy) * nearShadowDisc.z));
    return vec4(inMap, share);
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

// distantSolidLight shades a solid that is too far away for its texture and its shine to be seen.
vec3 distantSolidLight(float sunny) {
    return color.rgb * (sunlight * sunFacing(normal) * sunny + ambient(normal) * 1.1 + solidPaint().glow / 32.0);
}
