// A distant solid on the lowest quality. It is lit at its vertices, so shadows on it have no edge.
void main() {
    placeVertex(inPosition);
    vec3 lifted = position + (normal * 1.2 + toSun * 3.0) * wideShadowTexel;
    air.a = max(air.a, min(solidPaint().glow, 1.0) * color.a * skylineClearness());
    color = finish(distantSolidLight(wideSunlit(lifted)));
}
