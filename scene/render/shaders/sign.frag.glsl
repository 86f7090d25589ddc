// A plate with a picture on it, enamelled so that it can be read at night.
void main() {
    const float enamelGlow = 0.15;
    vec3 texel = texture(picture, uv).rgb;
    vec3 albedo = texel * texel;
    pixel = finish(albedo * (sunlight * sunFacing(normal) * sunlit(normal) + indirectLight(normal, 1.0).diffuse + enamelGlow));
}
