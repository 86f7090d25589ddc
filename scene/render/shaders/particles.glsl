// lightOfParticle is what leaves one, given all but the sun's light on it.
vec3 lightOfParticle(vec3 indirect, float glint) {
    vec3 arriving = indirect + sunlight * 0.15;
    return color.rgb * arriving * (1.0 + glint * min(arriving.g * 2.5, 1.5));
}
