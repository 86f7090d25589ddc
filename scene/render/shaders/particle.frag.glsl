// A raindrop, a puff of smoke, a leaf or a wing. particle.vert.glsl describes the inputs.
flat in vec3 softnessWispsAndGlint;
in vec2 noiseUV;

void main() {
    float softness = softnessWispsAndGlint.x;
    float wisps = softnessWispsAndGlint.y;
    float shape = clamp((1.0 - length(uv)) / softness, 0.0, 1.0);
    shape *= mix(1.0, 3.0 * shape * textureLod(clouds, noiseUV, 0.0).g, wisps);
    float opacity = min(color.a * shape, 1.0);

#if LIT_AT_VERTICES
    pixel = vec4(color.rgb, 1.0) * opacity;
#else
    pixel = vec4(finish(lightOfParticle(indirectLight(normalize(normal), 1.0).diffuse, softnessWispsAndGlint.z)).rgb, 1.0) * opacity;
#endif
}
