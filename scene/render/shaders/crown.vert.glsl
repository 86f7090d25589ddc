// A crown is a card that faces the view. Its four vertices lie at its centre;
// the UV says which corner each is, and the normal holds its two radii.
// detail.x chooses its picture, and detail.y is 1 to turn that over. Where
// detail.w is set it is one bough of a tree, and says how far out it hangs.
uniform sampler2DShadow wideShadowMap;
uniform sampler2D poolMap;

void main() {
    float height = mix(inNormal.x, inNormal.y, abs(up.y));
    // Leaves make way for a camera that looks at something through them.
    vec3 offset = inPosition - eye.xyz;
    float along = dot(offset, forward.xyz), aside = length(offset - forward.xyz * along);
    float open = along < eye.w && eye.w < 120.0 && forward.w == 0.0 ? smoothstep(0.6, 1.1, aside / inNormal.x) : 1.0;
    pass(inPosition + (right.xyz * inUV.x * inNormal.x + up.xyz * inUV.y * height) * open);
    uv = vec2((inUV.x * (0.5 - detail.y) + 0.5 + detail.x) / CROWNS, 0.5 - inUV.y * 0.5);
    // The card is flat, so its light is looked up on the sunny side of the crown.
    vec3 lit = position + toSun.xyz * (inNormal.x * 1.5 + detail.w * 0.02);
    float lamp = textureLod(poolMap, position.xz * poolArea.xy + poolArea.zw, 0.0).g;
    grain = vec3(textureLod(wideShadowMap, (wideShadow * vec4(lit, 1.0)).xyz, 0.0), zenith.w * lamp * lamp * clamp(1.2 - position.y * 0.12, 0.0, 1.0), clearness(length(offset)));
    normal = skyColor(normalize(position - eye.xyz));
}
