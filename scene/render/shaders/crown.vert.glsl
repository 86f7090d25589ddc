// A crown is a card that faces the view. Its four vertices lie at its centre;
// the UV says which corner each is, and the normal holds its two radii.
void main() {
    float height = mix(inNormal.x, inNormal.y, abs(up.y));
    pass(inPosition + right.xyz * inUV.x * inNormal.x + up.xyz * inUV.y * height);
}
