// Covers the target, at the far plane. The UV runs from -1 to 1 across it, and the position is the ray from the eye.
void main() {
    vec3 ray = viewForward + viewRight * viewHalfWidth * inUV.x - viewUp * viewHalfHeight * inUV.y;
    placeVertex(ray);
    gl_Position = vec4(inUV, 1.0, 1.0);
}
