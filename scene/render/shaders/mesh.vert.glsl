// Leaves a mesh where it is.
void main() {
    placeVertex(inPosition);
}
