// Leaves a fence where it is. Its alpha is how much of it is left, as its tile fades.
void main() {
    placeVertex(inPosition);
    color.a = 1.0 - inFaded;
}
