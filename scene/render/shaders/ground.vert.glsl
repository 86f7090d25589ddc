// detail.x is the layer.
void main() {
    pass(inPosition);
    gl_Position = onGround(gl_Position, detail.x);
}
