// Turns the light on the canvas into the screen's values. The second picture is the bloom.

#if MULTISAMPLED
uniform sampler2DMS canvasSamples;
#endif

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec3 bloom = vec3(0.0);
#if FINE
    bloom = textureLod(secondPicture, uv * 0.5 + 0.5, 0.0).rgb * bloomStrength;
#endif
#if MULTISAMPLED
    // The samples are averaged after the curve, or the edge of a lit window would be as rough as with one.
    vec3 sum = vec3(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        sum += toneMap(texelFetch(canvasSamples, at, i).rgb + bloom);
    }
    vec3 shown = sum / float(SAMPLES);
#else
    vec3 shown = toneMap(texelFetch(picture, at, 0).rgb + bloom);
#endif
    pixel = vec4(shown + dither() / 255.0, 1.0);
}
