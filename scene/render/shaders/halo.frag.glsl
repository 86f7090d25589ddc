// The glow round a light or, as a STREAK, under it. The vertex shader has dimmed its colour already.

#if STREAK
in vec3 screenUV;

float glow() {
    vec2 p = screenUV.xy / screenUV.z;
    float fade = max(1.0 - p.x * p.x, 0.0) * max(1.0 - p.y * p.y, 0.0);
    float patches = texture(clouds, position.xz * 1.3).b * (0.5 + 0.2 * wetness);
    float wetRoad = readLightMapAt(inLightMap).wetRoad;
    return (fade * fade) * (fade * patches * wetRoad) * 1.9;
}
#else
float glow() {
    float fade = max(1.0 - length(uv), 0.0);
    float core = 1.2 * fade * fade * fade * fade;
    return fade * fade * (0.4 + core);
}
#endif

void main() {
    vec3 strength = min(color.rgb * glow(), 1.2);
#if DIRECT
    pixel = min(vec4(strength, strength.g), 1.0);
#else
    // The core is far brighter than the fringe. With no alpha, it hides nothing.
    pixel = vec4(strength * (0.33 + 1.7 * strength * strength), 0.0);
#endif
}
