// Leaves from near. The picture has a leaf's tilt in red, its ripeness in green, its brightness in blue, and coverage in alpha.

in float kept;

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
    float mapped = lampStrength(readLightMap(position.xz), lampsOnLeaves(height));
    Lighting lighting = lamplight(n, 1.0, mapped);
    vec3 lamps = lighting.diffuse + lighting.onBack * vec3(0.55, 0.55, 0.3);
    // Light is also passed on from leaf to leaf, into the shadows of the crown.
    lamps += lampColor * (onTree ? 0.45 * mapped : 0.0);
    vec3 light = albedo * (sunOnLeaves(n, sunlit(toSun)) + ambient(n) * skyOnLeaves + lamps);
    pixel = vec4(finish(light).rgb, smoothstep(0.22, 0.6, coverage));
#else
    if (leaf.a * kept < 0.38) {
        discard;
    }
    pixel = seenThrough(air, color.rgb * (leaf.b * leaf.b * 1.4));
#endif
}
