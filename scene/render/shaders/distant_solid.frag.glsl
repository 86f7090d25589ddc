// A solid too far away for its texture and its shine to be seen.
void main() {
    pixel = finish(distantSolidLight(sunlit(normal)));
}
