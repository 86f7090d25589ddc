// Keeps what glares on the canvas, in a picture a quarter as wide. Each pixel reads the corners of the square that it stands for.

#if MULTISAMPLED
uniform sampler2DMS canvasSamples;
#endif

vec3 lightAt(ivec2 at) {
#if MULTISAMPLED
    vec3 sum = vec3(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        sum += texelFetch(canvasSamples, at, i).rgb;
    }
    return sum / float(SAMPLES);
#else
    return texelFetch(picture, at, 0).rgb;
#endif
}

void main() {
    vec2 centre = uv * 0.5 + 0.5;
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; corner++) {
        vec2 diagonal = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
        vec2 onCanvas = clamp(centre + 1.5 * diagonal * pixelStep, 0.5 * pixelStep, 1.0 - 0.5 * pixelStep);
        vec3 tap = lightAt(ivec2(onCanvas / pixelStep));
        sum += min(tap, 6.0) * smoothstep(0.35, 1.6, max(tap.r, max(tap.g, tap.b)));
    }
    pixel = vec4(sum * 0.25, 1.0);
}
