// Lays a mark over every layer of the floor.
void main() {
    placeVertex(inPosition);
    gl_Position = projectOver(inPosition, 0.03 + 0.001 * targetDistance, eye.y - inPosition.y);
}
