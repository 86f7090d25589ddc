void main() {
#if STREAK
    vec2 p = grain.xy / grain.z;
    float fade = max(1.0 - p.x * p.x, 0.0) * max(1.0 - p.y * p.y, 0.0);
    float rough = texture(clouds, position.xz * 1.3).b * texture(clouds, position.xz * 0.022).g;
    float glow = fade * fade * fade * rough * pools(position.xz).b * 1.9;
#else
    float fade = max(1.0 - length(uv), 0.0), glow = fade * fade * (0.4 + 1.2 * fade * fade * fade * fade);
#endif
    pixel = vec4(sqrt(color.rgb) * glow * color.a * min(zenith.w * 0.3, 1.0) * clearness(distance(position, eye.xyz)), 1.0);
}
