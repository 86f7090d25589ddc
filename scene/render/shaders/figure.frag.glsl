// A glTF material. Its colour map has alpha multiplied in.
uniform sampler2D normalMap;
uniform sampler2D metalRoughMap;
uniform sampler2D emissiveMap;

// wrinkled applies the normal map, in the frame that the UVs' slopes give.
vec3 wrinkled(vec3 n) {
    vec3 alongX = cross(n, dFdx(position)), alongY = cross(dFdy(position), n);
    vec3 u = alongY * dFdx(uv.x) + alongX * dFdy(uv.x), v = alongY * dFdx(uv.y) + alongX * dFdy(uv.y);
    float scale = inversesqrt(max(max(dot(u, u), dot(v, v)), 1e-30)) * sign(dot(cross(dFdx(position), dFdy(position)), n));
    vec3 bump = texture(normalMap, uv).xyz * 2.0 - 1.0;
    return normalize((u * bump.x - v * bump.y) * scale * maps.y + n * mix(1.0, bump.z, maps.y));
}

void main() {
    vec4 paint = texture(picture, uv);
    paint.rgb /= max(paint.a, 0.004);
    // Close to the power 2.2, and far cheaper.
    paint.rgb *= paint.rgb * (0.75 + 0.25 * paint.rgb);
    paint *= color;
    // A cut-out's edge is made one pixel wide, however far away it is.
    float cover = finish.z > 0.0 ? clamp((paint.a - finish.z) / max(fwidth(paint.a), 1e-3) + 0.5, 0.0, 1.0) : mix(1.0, paint.a, finish.w);
#if !SILHOUETTE
    vec3 face = normalize(gl_FrontFacing ? normal : -normal), n = face, glow = emissive.rgb;
    vec2 metalRough = finish.xy;
#if DETAIL
    n = wrinkled(face);
    if (maps.z + maps.w > 0.0) {
        metalRough *= texture(metalRoughMap, uv).bg;
        glow *= pow(texture(emissiveMap, uv).rgb, vec3(2.2));
    }
#else
    glow *= 1.0 - maps.w;
#endif
#endif
    // Derivatives and mipmapped reads are undefined once a neighbouring pixel is discarded, so they all come before this.
    if (cover < 0.1) {
        discard;
    }
#if !SILHOUETTE
    // Light wraps a little around skin and cloth, and catches their edges.
    vec3 toEye = normalize(eye.xyz - position);
    float direct = max(dot(n, toSun.xyz) * 0.88 + 0.12, 0.0) * sunlit(position, face), edge = 1.0 - abs(dot(n, toEye));
    vec3 light = shine(paint.rgb, n, metalRough.y, metalRough.x, direct, surroundings(n) + emissive.w * (1.0 - edge));
    light += rim.rgb * (paint.rgb + 0.025) * edge * edge * edge * 1.5 * max(0.35 + 0.5 * n.y - dot(n, toSun.xyz) * 0.8, 0.0);
    pixel = vec4(hazed(light + glow).rgb, cover);
#if NORMALS
    pixel.rgb = n * 0.5 + 0.5;
#endif
#endif
}
