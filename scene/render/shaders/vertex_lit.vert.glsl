// A distant solid on the lowest quality. It is lit at its vertices, so shadows on it have no edge.
void main() {
    placeVertex(inPosition);
    air.a = max(air.a, min(solidPaint().glow, 1.0) * color.a * skylineClearness());
    color = finish(distantSolidLight(sunOnFarForm()));
}
