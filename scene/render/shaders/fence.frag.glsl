// Upright bars between two rails. U counts bars, and V runs from 0 at the foot to 1 at the top.
void main() {
    vec2 blur = fwidth(uv) + 1e-4;
    float barWidth = fenceBarWidth();
    float fromBar = abs(fract(uv.x) - 0.5);
    float bar = clamp((barWidth * 0.5 - fromBar) / blur.x + 0.5, 0.0, 1.0);
    float fromRail = abs(abs(uv.y - 0.48) - 0.33);
    float rail = clamp((0.03 - fromRail) / blur.y + 0.5, 0.0, 1.0);
    // Bars too thin to draw become an even veil.
    float bars = mix(bar, barWidth, smoothstep(0.25, 0.7, blur.x));
    float coverage = max(bars, rail);
    if (coverage < (DEPTH_ONLY == 1 ? 0.5 : 0.04)) {
        discard;
    }
#if !DEPTH_ONLY
    // Each bar has its own shade, while it is wide enough to be seen.
    float weathering = (0.4 * hash(floor(uv.xx)) - 0.2) * step(blur.x, 0.5);
    vec3 albedo = color.rgb * (1.0 + weathering) + 0.02;
    vec3 n = gl_FrontFacing ? normal : -normal;
    vec3 light = albedo * (sunlight * sunFacing(n) * sunlit(n) + indirectLightOnSmallFace(n, 1.0).diffuse);
    pixel = vec4(finish(light).rgb, coverage * color.a);
#endif
}
