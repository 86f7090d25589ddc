// A raindrop, a puff of smoke, a leaf or a wing. particle.vert.glsl describes the inputs.
flat in vec3 softnessWispsAndGlint;
in vec2 noiseUV;

void main() {
    float softness = softnessWispsAndGlint.x;
    float wisps = softnessWispsAndGlint.y;
    float glint = softnessWispsAndGlint.z;
    float shape = clamp((1.0 - length(uv)) / softness, 0.0, 1.0);
    shape *= mix(1.0, 3.0 * shape * textureLod(clouds, noiseUV, 0.0).g, wisps);
    float opacity = min(color.a * shape, 1.0);

    vec3 arriving = indirectLight(normalize(normal), 1.0).diffuse + sunlight * 0.15;
    vec3 light = color.rgb * arriving * (1.0 + glint * min(arriving.g * 2.5, 1.5));
    pixel = vec4(finish(light).rgb, 1.0) * opacity;
}
