// Puts a piece of ground on its layer.
void main() {
    placeVertex(inPosition);
    gl_Position = onGroundLayer(gl_Position, groundPaint().layer);
}
