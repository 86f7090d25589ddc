// Gathers a picture's neighbourhood into a smaller one, or spreads it back.
void main() {
    vec2 centre = uv * 0.5 + 0.5;
    vec2 reach = 1.5 / vec2(textureSize(picture, 0));
    vec3 sum = vec3(0.0);
    for (float corner = 0.0; corner < 4.0; corner++) {
        vec2 diagonal = vec2(mod(corner, 2.0), floor(corner / 2.0)) * 2.0 - 1.0;
        sum += textureLod(picture, centre + reach * diagonal, 0.0).rgb;
    }
    pixel = vec4(sum * 0.25, 1.0);
}
