// A glTF material. The picture is its colour map, with alpha multiplied in.
// DEPTH_ONLY keeps only its cut-outs, for a shadow map. NORMALS shows the normal as a colour.

uniform sampler2D normalMap;
uniform sampler2D metalRoughMap;
uniform sampler2D emissiveMap;

struct Surface {
    vec3 faceNormal;
    vec3 shadingNormal;
    float metal;
    float roughness;
    vec3 glow;
};

vec4 readAlbedo() {
    vec4 texel = texture(picture, uv);
    texel.rgb /= max(texel.a, 0.004);
    // Close to the power 2.2, and far cheaper.
    texel.rgb *= texel.rgb * (0.75 + 0.25 * texel.rgb);
    return texel * color;
}

float coverageOf(float alpha) {
    if (alphaCutoff > 0.0) {
        // A cut-out's edge is made one pixel wide, however far away it is.
        return clamp((alpha - alphaCutoff) / max(fwidth(alpha), 1e-3) + 0.5, 0.0, 1.0);
    }
    return mix(1.0, alpha, alphaBlends);
}

// applyNormalMap finds its tangents from how the UV changes across the screen.
vec3 applyNormalMap(vec3 n) {
    vec3 squareToX = cross(n, dFdx(position));
    vec3 squareToY = cross(dFdy(position), n);
    vec3 tangent = squareToY * dFdx(uv.x) + squareToX * dFdy(uv.x);
    vec3 bitangent = squareToY * dFdx(uv.y) + squareToX * dFdy(uv.y);
    float longestSquared = max(dot(tangent, tangent), dot(bitangent, bitangent));
    float handedness = sign(dot(cross(dFdx(position), dFdy(position)), n));
    float scale = inversesqrt(max(longestSquared, 1e-30)) * handedness;
    vec3 bump = texture(normalMap, uv).xyz * 2.0 - 1.0;
    vec3 sideways = (tangent * bump.x - bitangent * bump.y) * scale * hasNormalMap;
    return normalize(sideways + n * mix(1.0, bump.z, hasNormalMap));
}

Surface readSurface() {
    Surface surface;
    surface.faceNormal = normalize(gl_FrontFacing ? normal : -normal);
    surface.shadingNormal = surface.faceNormal;
    surface.metal = metalFactor;
    surface.roughness = roughnessFactor;
    surface.glow = emissive;
#if FINE
    surface.shadingNormal = applyNormalMap(surface.faceNormal);
    if (hasMetalRoughMap + hasEmissiveMap > 0.0) {
        vec4 metalRough = texture(metalRoughMap, uv);
        surface.metal *= metalRough.b;
        surface.roughness *= metalRough.g;
        surface.glow *= pow(texture(emissiveMap, uv).rgb, vec3(2.2));
    }
#else
    // Without its map, all of the part would glow.
    surface.glow *= 1.0 - hasEmissiveMap;
#endif
    return surface;
}

// Light wraps a little around skin and cloth, and catches their edges on the side away from the sun.
vec3 lightFigure(vec3 albedo, Surface surface) {
    vec3 n = surface.shadingNormal;
    float sunShare = max(dot(n, toSun) * 0.88 + 0.12, 0.0) * sunlit(surface.faceNormal);
    float edge = 1.0 - abs(dot(n, normalize(eye - position)));
    Lighting indirect = indirectLight(n, surface.roughness);
    indirect.diffuse += fillLight * (1.0 - edge);
    vec3 light = shade(albedo, n, surface.roughness, surface.metal, sunShare, indirect);
    float awayFromSun = max(0.35 + 0.5 * n.y - dot(n, toSun) * 0.8, 0.0);
    light += rimLight * (albedo + 0.025) * edge * edge * edge * 1.5 * awayFromSun;
    return light + surface.glow;
}

void main() {
    vec4 albedo = readAlbedo();
    float coverage = coverageOf(albedo.a);
#if !DEPTH_ONLY
    Surface surface = readSurface();
#endif
    // Derivatives and mipmapped reads are undefined once a neighbouring pixel is discarded, so they all come before this.
    if (coverage < 0.1) {
        discard;
    }
#if NORMALS
    pixel = vec4(stored(lightShownAs(surface.shadingNormal * 0.5 + 0.5)), coverage);
#elif !DEPTH_ONLY
    pixel = vec4(finish(lightFigure(albedo.rgb, surface)).rgb, coverage);
#endif
}
