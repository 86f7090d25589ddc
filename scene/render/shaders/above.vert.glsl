// Leaves a mesh where it is, for the height map. That cannot be read while it is drawn on.
void main() {
    position = inPosition;
    gl_Position = project(inPosition);
}
