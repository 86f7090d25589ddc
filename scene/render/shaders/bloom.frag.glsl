// Gathers a picture's neighbourhood into a smaller one, or spreads it back.
// With BRIGHT, only what is near white is kept.
void main() {
    vec2 at = uv * 0.5 + 0.5, reach = 1.5 / vec2(textureSize(picture, 0));
    vec3 sum = vec3(0.0);
    for (float corner = 0.0; corner < 4.0; corner++) {
        vec2 direction = vec2(mod(corner, 2.0), floor(corner / 2.0)) * 2.0 - 1.0;
        vec3 shown = textureLod(picture, at + reach * direction, 0.0).rgb;
#if BRIGHT
        shown *= shown * smoothstep(0.84, 0.97, shown.r) * 0.42;
#endif
        sum += shown;
    }
    pixel = vec4(sum * 0.25, 1.0);
}
