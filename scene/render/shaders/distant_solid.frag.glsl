// A solid too far away for its texture and its shine to be seen.
void main() {
    vec4 between = mix(airBetween(), airOnSkyline(min(solidPaint().glow, 1.0)), color.a);
    pixel = seenThrough(between, distantSolidLight(sunlitOnFace()));
}
