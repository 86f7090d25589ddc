// A solid too far away for its texture and its shine to be seen.
void main() {
    vec4 between = airHere();
    float shine = min(solidPaint().glow, 1.0);
    pixel = seenThrough(vec4(between.rgb, max(between.a, shine * skylineClearness())), distantSolidLight(sunlit(normal)));
}
