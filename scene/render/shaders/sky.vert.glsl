void main() {
    pass(forward.xyz + right.xyz * right.w * inUV.x - up.xyz * up.w * inUV.y);
    gl_Position = vec4(inUV, 1.0, 1.0);
}
