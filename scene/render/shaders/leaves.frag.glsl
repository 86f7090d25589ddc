// Leaves from near. The picture has a leaf's tilt in red, its ripeness in green, its brightness in blue, and coverage in alpha.

in float kept;

#if FINE
in vec3 evenLamplight;  // falls alike on every leaf
in vec3 aimedLamplight; // comes from the direction toLamps
in vec3 toLamps;
in vec4 nearShadowed;   // the place in the near shadow map, and that map's share
in float wideSunny;
#endif

void main() {
    vec4 leaf = texture(picture, uv);
#if FINE
    // A card that is seen from its edge would show as a line.
    vec3 cardNormal = normalize(cross(dFdx(position), dFdy(position)));
    float facing = abs(dot(cardNormal, normalize(eye - position)));
    bool onTree = detail.w > 0.0;
    float coverage = leaf.a * kept * (onTree ? smoothstep(0.05, 0.3, facing) : 1.0);
    if (coverage < 0.22) {
        discard;
    }
    vec3 albedo = color.rgb * ripened(leaf.g) * (leaf.b * leaf.b * 1.4);
    vec3 n = normalize(normalize(normal) + (viewRight * (leaf.r - 0.5) + UP * (leaf.g - 0.5)) * 0.9);
    // The leaves that face away from a lamp glow with what shines through them.
    vec3 onBack = lampsToward(-n, aimedLamplight, toLamps);
    vec3 lamps = evenLamplight + lampsToward(n, aimedLamplight, toLamps) + onBack * vec3(0.55, 0.55, 0.3);
    float sunny = mix(wideSunny, textureLod(nearShadowMap, nearShadowed.xyz, 0.0), nearShadowed.w);
    vec3 light = albedo * (sunOnLeaves(n, sunny) + ambient(n) * skyOnLeaves + lamps);
    pixel = vec4(seenThrough(air, light).rgb, smoothstep(0.22, 0.6, coverage));
#else
    if (leaf.a * kept < 0.38) {
        discard;
    }
    pixel = seenThrough(air, color.rgb * (leaf.b * leaf.b * 1.4));
#endif
}
