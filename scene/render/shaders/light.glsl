// The light that fragment shaders share.

uniform sampler2DShadow wideShadowMap;
uniform sampler2DShadow nearShadowMap;
// Seen from above: red is shelter from the sky, green lamplight, and blue wet road.
uniform sampler2D poolMap;
uniform sampler2D clouds;
uniform sampler2D picture;
uniform sampler2DArray colorMaps;
uniform sampler2DArray normalMaps;

float hash(vec2 p) {
    p = fract(p * vec2(0.3183, 0.3679) + 0.17) * 23.0;
    return fract(p.x * p.y * (p.x + p.y));
}

// sunlit is 0 in shadow and 1 in the sun. It names the level of each read, so it may be called after a discard.
float sunlit(vec3 at, vec3 n) {
    vec3 s = (wideShadow * vec4(at + (n * 1.2 + toSun.xyz) * toSun.w, 1.0)).xyz;
    float wide = max(textureLod(wideShadowMap, s, 0.0), step(0.5, max(abs(s.x - 0.5), abs(s.y - 0.5))));
#if DETAIL
    s = (nearShadow * vec4(at + (n * 2.2 + toSun.xyz * 1.5) * sun.w, 1.0)).xyz;
    vec2 edge = abs(s.xy - 0.5);
    float share = sun.w > 0.0 ? 1.0 - smoothstep(0.42, 0.49, max(edge.x, edge.y)) : 0.0;
    if (share > 0.0) {
        vec2 a = vec2(1.2, 0.45) * screen.zw, b = vec2(-0.45, 1.2) * screen.zw;
        float near = textureLod(nearShadowMap, vec3(s.xy + a, s.z), 0.0) + textureLod(nearShadowMap, vec3(s.xy - a, s.z), 0.0)
            + textureLod(nearShadowMap, vec3(s.xy + b, s.z), 0.0) + textureLod(nearShadowMap, vec3(s.xy - b, s.z), 0.0);
        return mix(wide, near * 0.25, share);
    }
#endif
    return wide;
}

vec3 pools(vec2 at) {
    return textureLod(poolMap, at * poolArea.xy + poolArea.zw, 0.0).rgb;
}

// gleam is the sky in wet streets, which makes them read as a map from above. It goes
// by the eye's height alone, so that the ground's tone is the same however it is drawn.
vec3 gleam(float direct) {
    return (ambient(vec3(0, 1, 0)) + 0.14 + sun.rgb * direct * 0.12) * 0.2 * smoothstep(110.0, 380.0, eye.y);
}

// firelight wraps a little around what it falls on.
vec3 firelight(vec3 n) {
    vec3 light = vec3(0.0);
#if FLAMES
    for (int i = 0; i < 6; i += 2) {
        vec3 way = flames[i].xyz - position;
        float square = dot(way, way);
        light += flames[i + 1].rgb * max(dot(n, way) * inversesqrt(square + 0.01) * 0.85 + 0.15, 0.0) / (1.0 + square * flames[i].w);
    }
#endif
    return light;
}

// surroundings is the light of the sky and the lamps on something that stands.
vec3 surroundings(vec3 n) {
    vec3 pool = pools(position.xz + n.xz * 0.9);
    float low = clamp(1.0 - position.y * 0.13, 0.0, 1.0);
    return ambient(n) * (1.0 - pool.r * low * low * low) + lampColor * (zenith.w * pool.g * pool.g * low * (0.65 + 0.35 * n.y)) + firelight(n);
}

float fresnel(float facing) {
    float f = 1.0 - clamp(facing, 0.0, 1.0);
    return f * f * f * f * f;
}

// glint is the GGX highlight of the sun, before Fresnel and the cosine.
float glint(vec3 n, vec3 toEye, float roughness) {
    vec3 between = normalize(toEye + toSun.xyz);
    float a = roughness * roughness, nh = max(dot(n, between), 0.0), lh = dot(toSun.xyz, between);
    float d = nh * nh * (a * a - 1.0) + 1.0;
    return min(a * a / (d * d * max(lh * lh, 0.1) * (4.0 * roughness + 2.0)), 40.0);
}

// shine is metallic-roughness shading, given the direct and the indirect light.
vec3 shine(vec3 albedo, vec3 n, float roughness, float metal, float direct, vec3 indirect) {
    vec3 toEye = normalize(eye.xyz - position), mirror = reflect(-toEye, n), tint = mix(vec3(0.04), albedo, metal);
    float gloss = 1.0 - roughness;
    vec3 around = mix(indirect, skyColor(mirror) * smoothstep(-0.15, 0.05, mirror.y) + indirect * 0.2, gloss * gloss);
#if DETAIL
    around *= tint + gloss * gloss * (1.0 - tint) * fresnel(dot(n, toEye));
    return albedo * (1.0 - metal) * (sun.rgb * direct + indirect) + tint * sun.rgb * direct * glint(n, toEye, max(roughness, 0.12)) + around;
#else
    return albedo * (sun.rgb * direct + indirect) + zenith.rgb * gloss * gloss * (0.1 + 0.25 * n.y);
#endif
}

// material returns the factor of a surface's colour, and its roughness.
vec4 material(vec3 at) {
    vec4 texel = texture(colorMaps, at);
    return vec4(texel.rgb * texel.rgb * 3.9, texel.a);
}

vec3 bumped(vec3 n, vec3 at) {
#if DETAIL
    vec2 slope = texture(normalMaps, at).xy * 2.0 - 1.0;
    vec3 across = abs(n.y) > 0.99 ? vec3(1, 0, 0) : normalize(vec3(n.z, 0.0, -n.x));
    return normalize(n + across * slope.x + cross(n, across) * slope.y);
#else
    return n;
#endif
}
