// A distant solid on the lowest quality. It is lit at its vertices, so shadows on it have no edge.
void main() {
    placeVertex(inPosition);
    vec3 lifted = position + (normal * 1.2 + toSun * 3.0) * wideShadowTexel;
    color = finish(distantSolidLight(wideSunlit(lifted)));
}
