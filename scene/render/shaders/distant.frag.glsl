// A solid too far away for its texture and its shine to be seen.
void main() {
    pixel = hazed(color.rgb * (sun.rgb * max(dot(normal, toSun.xyz), 0.0) * sunlit(position, normal) + ambient(normal) * 1.1 + detail.x / 32.0));
}
