// A plate with a picture on it, enamelled so that it can be read at night.
void main() {
    float enamelGlow = 0.15 * (1.0 - signUnglazed());
    vec3 texel = texture(picture, uv).rgb;
    vec3 albedo = texel * texel;
    pixel = finish(albedo * (sunlight * sunFacing(normal) * sunlitOnFace() + indirectLight(normal, 1.0).diffuse + enamelGlow));
}
