void main() {
    pass(inPosition);
}
