// Nothing is ever under the ground, so its layers are ordered just inside the
// far plane, by detail.x. They cannot flicker against each other at any distance.
void main() {
    pass(inPosition);
    gl_Position.z = gl_Position.w * (1.0 - (1.0 + detail.x) * 4e-6);
}
