// The UV counts bays and storeys. Detail is the style of window, a number that
// tells walls apart, the material, and the bay that has the door, from 1.
const float blind = 0.0, villa = 1.0, slab = 2.0, town = 3.0, garage = 4.0;

float box(vec2 p, vec2 halfSize, vec2 blur) {
    vec2 inside = clamp((halfSize - abs(p)) / blur + 0.5, 0.0, 1.0);
    return inside.x * inside.y;
}

// room is what a window shows: lamplight between curtains, or the sky.
vec3 room(vec2 p, float luck, float kind, vec3 ray) {
    float side = abs(p.x), curtain = smoothstep(0.0, 0.04, side - 0.35 - 0.9 * kind);
    float pleat = 1.0 - curtain * (0.5 + 0.25 * abs(fract(p.x * 7.0) - 0.5));
    vec3 lamp = mix(vec3(1.9, 0.62, 0.11), vec3(1.8, 0.95, 0.3), fract(kind * 7.0)) * (0.45 + 0.9 * fract(kind * 13.0)) * pleat * (0.85 + 0.45 * p.y);
    vec3 dark = skyColor(reflect(ray, normal) * vec3(1, 0, 1) + vec3(0.0, 0.2 + 0.12 * p.y, 0.0)) * (0.07 + 0.08 * kind) + ambient(normal) * 0.1 * curtain;
    return luck < afterglow.w ? lamp : dark;
}

void main() {
    vec2 blur = (fwidth(uv) + 1e-4) * 3.0, cell = floor(uv), p = (uv - cell - vec2(0.5, 0.58)) * 3.0;
    float style = detail.x, luck = hash(cell + detail.y * vec2(7.0, 3.0)), kind = fract(luck * 37.0);
    vec2 size = style == slab ? vec2(1.0, 0.68) : style == town ? vec2(0.56, 0.88) : vec2(0.66, 0.68);
    bool door = cell.y == 0.0 && cell.x + 1.0 == detail.w;
    if (door) {
        p.y += 0.6;
        size = vec2(style == garage ? 1.2 : 0.55, 1.12);
    } else if (style == town && cell.y == 0.0 && fract(detail.y * 0.29) < 0.7) {
        // A shop, most often lit.
        p.y += 0.25;
        size = vec2(1.15, 0.95);
        luck *= 0.45;
    } else if (style == blind || style == garage || style == villa && kind > 0.88) {
        size = vec2(-9.0);
    }
    float opening = box(p, size, blur), plinth = clamp((0.55 - position.y) / blur.y + 0.5, 0.0, 1.0);
    float sunny = sunlit(position, normal);
#if DISTANT
    vec3 light = sun.rgb * max(dot(normal, toSun.xyz), 0.0) * sunny + ambient(normal) * min(0.7 + position.y * 0.06, 1.0);
    vec3 glass = luck < afterglow.w && !door ? vec3(2.0, 0.85, 0.22) * (0.5 + kind) : light * 0.05;
    pixel = hazed(mix(color.rgb * light * (1.0 - 0.5 * plinth), glass, opening * 0.9));
#else
    vec3 ray = normalize(position - eye.xyz), across = vec3(normal.z, 0.0, -normal.x), around = surroundings(normal);
    vec3 albedo = color.rgb * material(grain).rgb;
#if DETAIL
    // Rain has streaked the wall.
    albedo *= 0.72 + 0.5 * texture(clouds, grain.xy * vec2(0.22, 0.035)).g;
#endif
    albedo = mix(albedo, vec3(0.16, 0.15, 0.14) + albedo * 0.1, plinth);
    if (style == slab) {
        albedo *= 0.72 + 0.28 * box(fract(uv) * 3.0 - 1.5, vec2(1.475), blur * 0.5 + 0.01);
    } else {
        // A painted surround, and a string course between storeys.
        float course = style == blind || style == garage ? 0.0 : box(vec2(0.0, p.y - 1.2), vec2(1.0, 0.06), blur) * step(0.4, fract(detail.y * 0.37));
        albedo = mix(albedo, vec3(0.62, 0.59, 0.53), 0.7 * max(box(p, size + 0.13, blur), door ? 0.0 : course));
    }
    float sill = door ? 0.0 : box(p + vec2(0.0, size.y + 0.04), vec2(size.x + 0.16, 0.04), blur);
    float underSill = door ? 0.0 : box(p + vec2(0.0, size.y + 0.13), vec2(size.x + 0.14, 0.05), blur + 0.04);
    albedo = mix(albedo * (1.0 - 0.55 * underSill), vec3(0.4), sill);
    vec3 wall = albedo * (sun.rgb * max(dot(bumped(normal, grain), toSun.xyz), 0.0) * sunny + around);

    // The frame stands back in the wall, so the eye and the sun meet it elsewhere.
    const float recess = 0.17;
    vec2 q = p + vec2(dot(ray, across), ray.y) * recess / max(-dot(ray, normal), 0.12);
    float facing = max(dot(normal, toSun.xyz), 0.0);
    float reached = box(q + vec2(dot(toSun.xyz, across), toSun.y) * recess / max(facing, 0.05), size, blur + 0.03);
    vec3 light = sun.rgb * facing * sunny * reached + around * 0.8;
    vec2 pane = vec2(abs(q.x) - size.x * 0.5 + 0.015, q.y);
    float glass = box(pane, vec2(size.x * 0.5 - 0.05, size.y - 0.06), blur);
    glass *= style == slab ? 1.0 : 1.0 - box(vec2(0.0, q.y - size.y * 0.4), vec2(1.0, 0.028), blur);
    vec3 paint = fract(detail.y * 0.13) < 0.3 ? vec3(0.1, 0.05, 0.025) : vec3(0.62), inside = room(q / size, luck, kind, ray);
    if (door) {
        paint = style == garage ? vec3(0.17, 0.18, 0.18) * (1.0 - 0.4 * box(vec2(0.0, fract(q.y * 2.5) - 0.5), vec2(1.0, 0.04), blur * 2.5))
            : vec3(0.1, 0.045, 0.022) * (1.0 - 0.35 * box(pane + vec2(0.0, 0.5), vec2(0.16, 0.4), blur));
        glass = style == garage ? 0.0 : box(pane - vec2(0.0, 0.5), vec2(0.16, 0.4), blur);
    }
    vec3 reveal = albedo * (around * 0.55 + (luck < afterglow.w && !door ? inside * 0.5 : vec3(0.0)));
    pixel = hazed(mix(wall, mix(reveal, mix(paint * light, inside, glass), box(q, size, blur)), opening));
#endif
}
