// U counts bars, and V runs from 0 at the foot to 1 at the top. detail.x is the
// width of a bar, in 255ths of their spacing.
void main() {
    vec2 blur = fwidth(uv) + 1e-4;
    float width = detail.x / 255.0, bar = clamp((width * 0.5 - abs(fract(uv.x) - 0.5)) / blur.x + 0.5, 0.0, 1.0);
    float rail = clamp((0.03 - abs(abs(uv.y - 0.48) - 0.33)) / blur.y + 0.5, 0.0, 1.0);
    float cover = max(mix(bar, width, smoothstep(0.25, 0.7, blur.x)), rail);
    if (cover < 0.04) {
        discard;
    }
    vec3 n = gl_FrontFacing ? normal : -normal, albedo = color.rgb * (1.0 + (0.4 * hash(floor(uv.xx)) - 0.2) * step(blur.x, 0.5));
    pixel = vec4(hazed(albedo * (sun.rgb * max(dot(n, toSun.xyz), 0.0) * sunlit(position, n) + surroundings(n))).rgb, cover);
}
