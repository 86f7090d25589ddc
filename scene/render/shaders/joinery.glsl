// What fills an opening: the frames of windows, and the leaves of doors.

struct Joinery {
    vec3 albedo;
    float glass; // 1 in a pane
};

vec3 frameColor(WallPaint paint, Opening opening) {
    if (opening.isShop || paint.facade == terraceFacade) {
        return shutters.rgb * 0.6;
    }
    bool isBrown = paint.facade != slabFacade && fract(traits.y * 3.0) < 0.35;
    return isBrown ? vec3(0.1, 0.045, 0.022) : vec3(0.62, 0.6, 0.56);
}

// windowAt takes an offset from the opening's middle. A wide window has three lights, and an old one has glazing bars.
Joinery windowAt(vec2 p, WallPaint paint, Opening opening) {
    Shape shape = opening.shape;
    float pane = inArch(p, shape.halfSize - 0.06, shape.arch, 0.0);
    bool isWide = shape.halfSize.x > 0.76;
    float mullion = opening.isShop ? 0.72 : isWide ? 0.34 : 0.0;
    pane *= 1.0 - inBand(abs(p.x) - mullion * shape.halfSize.x, 0.035, sharpness.x);
    if (paint.facade != slabFacade && paint.facade != terraceFacade) {
        float transom = shape.halfSize.y * 0.42;
        pane *= 1.0 - inBand(p.y - transom, 0.035, sharpness.y);
        bool hasBars = !opening.isShop && traits.z < 0.6;
        pane *= hasBars ? 1.0 - inStripes(p.y - transom, shape.halfSize.y * 0.7, 0.013, sharpness.y) : 1.0;
    }
    return Joinery(frameColor(paint, opening), pane);
}

Joinery garageDoorAt(vec2 p, Opening opening) {
    float trait = traitOf(opening, 19.0);
    vec3 coat = mix(vec3(0.16), clothOf(trait) * 0.22, step(0.3, trait));
    float groove = trait < 0.5 ? inStripes(p.y, 0.45, 0.015, sharpness.y) : inStripes(p.x, 0.15, 0.01, sharpness.x);
    float handle = inBox(p - vec2(0.1, -0.1), vec2(0.06, 0.02));
    return Joinery(coat * (1.0 - 0.6 * max(groove, handle)), 0.0);
}

// doorAt has two panelled leaves under a fanlight.
Joinery doorAt(vec2 p, WallPaint paint, Opening opening) {
    Shape shape = opening.shape;
    float leafTop = shape.halfSize.y - max(shape.arch * 0.9, 0.36);
    float halfLeaf = shape.halfSize.x * 0.5;
    float halfPanel = (leafTop + shape.halfSize.y) * 0.25;
    vec2 onLeaf = vec2(abs(p.x) - halfLeaf, p.y - leafTop + 2.0 * halfPanel);
    vec2 onPanel = vec2(onLeaf.x, abs(onLeaf.y) - halfPanel);
    vec2 panelSize = vec2(halfLeaf, halfPanel) - 0.09;
    float bevel = inBox(onPanel, panelSize) - inBox(onPanel, panelSize - 0.035);
    vec3 wood = shutters.rgb * 1.2 * (1.0 - 0.6 * max(bevel, inBand(p.x, 0.012, sharpness.x)));
    wood = mix(wood, vec3(0.7, 0.5, 0.15), inBox(vec2(p.x - 0.09, p.y + shape.halfSize.y - 1.05), vec2(0.05, 0.018)));

    float aboveLeaves = clamp((p.y - leafTop - 0.05) * sharpness.y + 0.5, 0.0, 1.0);
    float fanlight = inArch(p, shape.halfSize - 0.07, shape.arch, 0.0) * aboveLeaves * (1.0 - inStripes(p.x, 0.24, 0.014, sharpness.x));
    float glazed = isTownHouse(paint) ? 0.0 : inBox(onPanel, panelSize - 0.035) * step(0.0, onLeaf.y);
    return Joinery(wood, max(fanlight, glazed));
}

Joinery joineryAt(vec2 p, WallPaint paint, Opening opening) {
    if (opening.isArcade) {
        return Joinery(vec3(0.0), 1.0);
    }
    if (opening.isDoor) {
        return paint.facade == garageFacade ? garageDoorAt(p, opening) : doorAt(p, paint, opening);
    }
    bool isShuttered = paint.facade == rivieraFacade && opening.storey > 0.0 && !opening.isLit && opening.variety < 0.3;
    if (isShuttered || paint.facade == towerFacade) {
        vec3 slats = isShuttered ? shutters.rgb * 1.4 : vec3(0.04, 0.035, 0.03);
        float gaps = inStripes(p.y, isShuttered ? 0.085 : 0.3, isShuttered ? 0.02 : 0.07, sharpness.y);
        return Joinery(slats * (1.0 - 0.7 * max(gaps, inBand(p.x, 0.015, sharpness.x))), 0.0);
    }
    return windowAt(p, paint, opening);
}
