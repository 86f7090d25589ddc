// A scanned prop, with maps of its own.

uniform sampler2D normalMap;
uniform sampler2D metalRoughMap;

void main() {
    vec3 texel = texture(picture, uv).rgb;
    vec3 faceNormal = normalize(gl_FrontFacing ? normal : -normal);
#if FINE
    vec3 n = mappedNormal(faceNormal, texture(normalMap, uv).xyz * 2.0 - 1.0);
    vec3 metalRough = texture(metalRoughMap, uv).rgb;
#else
    vec3 n = faceNormal;
    vec3 metalRough = vec3(0.0, 0.8, 0.0);
#endif
    float sunShare = sunFacing(n) * sunlit(faceNormal);
    float roughness = metalRough.g;
    pixel = finish(shade(texel * texel, n, roughness, solidPaint().metal * metalRough.b, sunShare, indirectLight(n, roughness)));
}
