// A wall with its windows and doors. DISTANT makes each a plain patch, plain shading paints them on, and FINE gives them depth.

// glowOf is the light of an opening that is too small to show anything in it.
vec3 glowOf(WallPaint paint, Opening opening, vec3 light) {
    return shines(paint, opening) ? lampOf(opening) : light * 0.05;
}

vec3 uplightOn(WallPaint paint) {
    return uplight * poolsOn(paint);
}

#if DISTANT

vec3 lightWall(WallPaint paint, Opening opening) {
    vec3 light = sunlight * sunFacing(normal) * sunlitOnFace() + skyOn(normal) * opennessFromAfar() + uplightOn(paint);
    vec3 wall = color.rgb * light;
    float throughHaze = windowsThroughHaze();
    vec3 seen = mix(wall, glowOf(paint, opening, light) * throughHaze, inBox(opening.offset, opening.shape.halfSize) * 0.9);
#if FINE
    // Windows that are smaller than a pixel would twinkle, so they give way to their average.
    float glazedShare = 4.0 * upperShape.x * upperShape.y / (baySize.x * baySize.y);
    vec3 average = mix(wall, vec3(0.8, 0.4, 0.14) * litWindowShare * throughHaze * (1.0 - paint.floodlit), glazedShare * 0.6);
    seen = mix(seen, average, smoothstep(1.4, 3.2, max(blur.x, blur.y)));
#endif
    return seen;
}

#elif !FINE

flat in vec3 skyInPanes;

// paintedWall has a plinth, a course under each floor, and a surround, a sill, a lintel and perhaps shutters at each window.
vec3 paintedWall(Opening opening) {
    vec2 halfSize = opening.shape.halfSize;
    vec2 beyond = abs(opening.offset) - halfSize;
    float isFramed = halfSize.x > 0.0 ? trim.a : 0.0;
    float besideWindow = inBand(opening.offset.y, halfSize.y + 0.13, sharpness.y);
    float overWindow = inBand(opening.offset.x, halfSize.x + 0.13, sharpness.x);
    float course = inBand(opening.inBay.y - baySize.y + 0.14, 0.07, sharpness.y) * step(0.3, traits.w);
    float shadow = inBand(opening.offset.y + halfSize.y + 0.19, 0.06, sharpness.y) * overWindow;
    float shutter = inBand(beyond.x - 0.32, 0.24, sharpness.x) * besideWindow * (opening.isDoor ? 0.0 : shutters.a);

    vec3 albedo = mix(color.rgb * (1.0 - 0.55 * shadow * isFramed), vec3(0.17, 0.155, 0.13), inPlinth());
    albedo = mix(albedo, opening.isShop ? shutters.rgb : trim.rgb, max(besideWindow * overWindow, course) * isFramed);
    return mix(albedo, shutters.rgb * 1.2, shutter) * readMaterial().tint;
}

// paintedDisplay is what a shop's window shows: shelves of goods, which are dimmer the farther they are below its lamps.
vec3 paintedDisplay(Opening opening) {
    const vec2 thingSize = vec2(0.19, 0.44);
    vec2 place = opening.inBay / thingSize;
    vec2 inPlace = place - floor(place);
    float thrown = fract(floor(place.x) * (floor(place.x) * 0.37 + opening.variety) + floor(place.y) * 0.61);
    float clearness = clamp(thingSize.x * sharpness.x * 0.5 - 0.7, 0.0, 1.0);
    vec2 sharp = sharpness * thingSize;
    float thing = inSoftBox(inPlace - vec2(0.5, 0.0), vec2(0.2, 0.35) + vec2(0.22, 0.5) * thrown, sharp);
    vec3 goods = mix(vec3(0.2, 0.05, 0.04), vec3(0.26, 0.34, 0.3), fract(thrown * 7.0));
    vec3 shelves = mix(vec3(0.2, 0.14, 0.1) * (1.15 - inPlace.y), goods, thing);
    shelves *= 1.0 - 0.85 * inBand(0.5 - abs(inPlace.y - 0.5), 0.06, sharp.y);
    return mix(vec3(0.24, 0.2, 0.16), shelves, clearness) * (0.45 + 0.3 * place.y);
}

// paintedOpening is a door, a shop's window, or panes with curtains at their sides.
vec3 paintedOpening(WallPaint paint, Opening opening, vec3 light) {
    vec2 halfSize = opening.shape.halfSize;
    vec2 share = opening.offset / (halfSize + 1e-4);
    float gap = opening.isArcade ? 9.0 : 0.3 + 0.8 * opening.variety;
    float curtain = clamp((abs(share.x) - gap) * 12.0, 0.0, 1.0);
    vec3 cloth = mix(vec3(0.6, 0.3, 0.2), vec3(0.45, 0.55, 0.5), fract(opening.variety * 29.0));
    vec3 room = WITH_SHOPS == 1 && opening.isShop ? paintedDisplay(opening) : mix(vec3(0.7 + 0.55 * share.y), cloth, curtain);
    vec3 pane = glowOf(paint, opening, light + skyInPanes) * room;
    float bars = max(inBand(opening.offset.x, 0.04, sharpness.x), inBand(opening.offset.y - halfSize.y * 0.42, 0.035, sharpness.y));
    vec3 filling = opening.isDoor ? shutters.rgb * light : pane;
    return mix(filling, light * (opening.isDoor ? 0.02 : 0.4), opening.isArcade ? 0.0 : bars);
}

vec3 lightWall(WallPaint paint, Opening opening) {
    vec3 sun = DIRECT == 1 ? sunAtCorners : sunlight * sunFacing(normal) * sunlitOnFace();
    vec3 light = sun + indirectLight(normal, 1.0).diffuse + uplightOn(paint);
    float inside = inArch(opening.offset, opening.shape.halfSize, opening.shape.arch, 0.0);
    return mix(paintedWall(opening) * light, paintedOpening(paint, opening, light), inside);
}

#else

float recessOf(WallPaint paint, Opening opening) {
    if (opening.isArcade || baySize.y > 4.0) {
        return 0.5;
    }
    if (paint.facade == terraceFacade && opening.storey > 0.0) {
        return 0.7;
    }
    return opening.isDoor ? 0.28 : 0.15;
}

// behindGlass is the light that comes out through a pane, at an offset from the opening's middle. Daylight is what falls on the wall.
vec3 behindGlass(vec2 p, WallPaint paint, Opening opening, vec3 daylight) {
    vec2 entry = p + vec2(0.0, opening.shape.middle);
    vec3 lamp = lampOf(opening);
    if (opening.isArcade) {
        return vec3(1.0, 0.55, 0.2) * arcadeAt(entry, slide);
    }
    if (opening.isDoor) {
        return opening.variety < 0.7 ? vec3(0.7, 0.33, 0.08) : vec3(0.0);
    }
    if (isMonument(paint) && paint.facade == naveFacade) {
        return opening.isLit ? lamp * stainedGlassAt(p, opening) : vec3(0.0);
    }
    vec4 hangings = opening.isShop ? vec4(0.0) : hangingsAt(p + slide * 0.1, opening);
    if (!opening.isLit) {
        return hangings.rgb * daylight * 0.16;
    }
    // The room's own edges are not filtered, so it gives way to an even glow before they could shimmer.
    float nearness = clamp(min(sharpness.x, sharpness.y) * 0.25 - 0.5, 0.0, 1.0);
    vec3 room = mix(vec3(1.0), roomAt(entry, slide, opening) * 1.35, nearness);
    return lamp * (room * (1.0 - hangings.a) + hangings.rgb * (1.0 + 0.3 * p.y));
}

vec3 mirroredIn(vec3 ray, Opening opening, Lighting lighting) {
    vec3 mirrorRay = reflect(ray, normal);
    mirrorRay.y = abs(mirrorRay.y) * 0.6 + 0.05 + 0.1 * opening.variety;
    float share = opening.isArcade ? 0.0 : 0.16 + 0.1 * opening.variety + 0.5 * fresnel(-dot(ray, normal));
    return (skyColor(mirrorRay) + lighting.diffuse * 0.03 + lighting.shine * 0.1) * share;
}

vec3 lightWall(WallPaint paint, Opening opening) {
    vec3 ray = normalize(position - eye);
    vec3 across = acrossFace(normal);
    slide = vec2(dot(ray, across), ray.y) / max(-dot(ray, normal), 0.2);
    vec3 grain = readMaterial().tint;
    float streaks = texture(clouds, materialUV.xy * vec2(0.9, 0.05)).g;
    vec3 blotches = texture(clouds, materialUV.xy * 0.21 + traits.xy).rgb;
    vec3 plasterNormal = bumped(normal, across);

    Relief face = Relief(color.rgb * grain, vec2(0.0), 1.0);
    weather(face, paint, opening, streaks, blotches);
    dressWall(face, paint, opening, grain);

    // The ray meets the wall, the side of the recess, or the joinery at its back.
    Shape shape = opening.shape;
    float pointedness = baySize.y > 4.0 ? 0.5 : 0.0;
    vec2 onJoinery = opening.offset + slide * recessOf(paint, opening);
    float inside = inArch(opening.offset, shape.halfSize, shape.arch, pointedness);
    float atBack = min(inside, inArch(onJoinery, shape.halfSize, shape.arch, pointedness));
    Joinery joinery = joineryAt(onJoinery, paint, opening);
    float glass = atBack * joinery.glass;
    face.albedo = mix(mix(face.albedo, trim.rgb * grain * 0.8, inside), joinery.albedo, atBack);
    face.tilt = face.tilt * (1.0 - inside) + sideTilt(onJoinery, shape.halfSize) * (inside - atBack);
    face.shade = mix(face.shade, 0.7, inside);

    vec3 n = normalize(mix(plasterNormal, normal, inside) + (across * face.tilt.x + UP * face.tilt.y) * 1.6);
    Lighting lighting = indirectLight(n, 0.25);
    vec3 light = sunlight * sunFacing(n) * sunlitOnFace() + lighting.diffuse + uplightOn(paint) * max(1.0 - 1.1 * n.y, 0.0);
    vec3 fromRoom = glowOf(paint, opening, vec3(0.0)) * (0.55 * (inside - atBack) + 0.12 * atBack);
    vec3 seen = face.albedo * (light * face.shade + fromRoom);
    if (glass > 0.0) {
        seen = mix(seen, behindGlass(onJoinery, paint, opening, light) + mirroredIn(ray, opening, lighting), glass);
    }
    if (isTownHouse(paint) && paint.facade == rivieraFacade && opening.storey > 0.0) {
        seen = mix(seen, light * 0.02, inBalconet(opening));
    }
    return seen;
}

#endif

void main() {
    blur = (fwidth(uv) + 1e-4) * baySize;
    sharpness = 1.0 / blur;
    WallPaint paint = wallPaint();
    Opening opening = findOpening(paint);
    vec3 light = lightWall(paint, opening);
#if FINE
    float shine = max(paint.floodlit, opening.isLit ? 0.57 * inBox(opening.offset, opening.shape.halfSize) : 0.0);
    pixel = seenThrough(airOnSkyline(shine), light);
#else
    pixel = finish(light);
#endif
}
