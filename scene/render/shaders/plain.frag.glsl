// For what is lit at its vertices.

void main() {
    pixel = color;
}
